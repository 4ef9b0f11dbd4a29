package org.whowins.verify.lean;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.core.report.evidence.Sources;

/**
 * What Lean is given to build.
 *
 * @param files each file's text with LF line ends, by its name inside {@link #FOLDER}
 */
record LeanProject(SortedMap<String, String> files) {
    static final String FOLDER = "proofs/lean/";
    static final String TABLE = "table.tsv";
    private static final String TOOLCHAIN = "lean-toolchain";
    private static final Set<String> SETTINGS = Set.of(TOOLCHAIN, "lakefile.toml", "lake-manifest.json");
    private static final Pattern PLACE = Pattern.compile("([\\w.]+):(\\d+)-(\\d+)");
    private static final Pattern PIN = Pattern.compile("leanprover/lean4:v(\\S+)");

    /**
     * The audit inside the build sees the first three as well. It cannot see the others, which go round the kernel or
     * let the table be computed by other code than the theorems speak of.
     */
    private static final Pattern FORBIDDEN =
            Pattern.compile("\\b(sorry|axiom|native_decide|skipKernelTC|unsafe|implemented_by|extern|csimp)\\b");

    static LeanProject read(Sources sources) {
        SortedMap<String, String> files = new TreeMap<>();
        for (String path : sources.list(FOLDER)) {
            String name = path.substring(FOLDER.length());
            boolean hidden = name.startsWith(".") || name.contains("/.");
            if (!hidden && (name.endsWith(".lean") || SETTINGS.contains(name))) {
                files.put(name, sources.text(path));
            }
        }
        return new LeanProject(Collections.unmodifiableSortedMap(files));
    }

    String pinnedVersion() throws NotProved {
        Matcher pin = PIN.matcher(files.getOrDefault(TOOLCHAIN, "").strip());
        if (!pin.matches()) {
            throw NotProved.failed(FOLDER + TOOLCHAIN + " must name a release, as in leanprover/lean4:v4.33.0.");
        }
        return pin.group(1);
    }

    void refuseShortcuts() throws NotProved {
        for (var file : files.entrySet()) {
            Matcher word = FORBIDDEN.matcher(file.getValue());
            if (word.find()) {
                long line = file.getValue().substring(0, word.end()).lines().count();
                throw NotProved.failed(FOLDER + file.getKey() + ", line " + line + ": '" + word.group()
                        + "' is not allowed in the proofs, even in a comment.");
            }
        }
    }

    /** The lines in places such as {@code WhoWins.Statements:15-17}, each once and in the order of the files. */
    List<String> lines(String places) {
        SortedMap<String, BitSet> wanted = new TreeMap<>();
        PLACE.matcher(places)
                .results()
                .forEach(place -> wanted.computeIfAbsent(
                                place.group(1).replace('.', '/') + ".lean", file -> new BitSet())
                        .set(Integer.parseInt(place.group(2)) - 1, Integer.parseInt(place.group(3))));
        return wanted.entrySet().stream()
                .flatMap(file -> file.getValue().stream()
                        .mapToObj(files.get(file.getKey()).lines().toList()::get))
                .map(String::strip)
                .toList();
    }
}
