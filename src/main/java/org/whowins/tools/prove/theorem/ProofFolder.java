package org.whowins.tools.prove.theorem;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Year;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.whowins.core.report.Pages;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.text.Latex;
import org.whowins.core.text.WholeFile;
import org.whowins.tools.prove.lean.LeanVerdict;
import org.whowins.tools.prove.lean.TheoremFile;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.formula.GameText;

/**
 * The folder of {@code --out}. It holds at most one theorem, whose files are listed with their digests. Only a listed file that
 * still has its digest is ever removed, and any other that is in the way is given a new name.
 *
 * @param game the file that the game was read from, or its name
 */
public record ProofFolder(Path out, Path game, Consumer<String> notes) {
    private static final String LIST = "SHA256SUMS";
    private static final String STATEMENT = "theorem.txt";
    private static final String MARK = "; A condition by whowins. It holds if a solver answers unsat.\n";

    /** So many digits of its digest tell one theorem's BibTeX key from another's. */
    private static final int KEY_DIGITS = 10;

    /**
     * A theorem and its proof.
     *
     * @param details lines that the statement needs beside its words
     * @param files the proof, by the names of its files
     * @param means for the citation, such as "Proved by induction"
     */
    public record Contents(UserGame game, String words, String details, Map<String, String> files, String means) {}

    /** Takes an earlier theorem away, and says on the page why there is none. */
    public Path withoutTheorem(String headline, String words) {
        try {
            for (Path file : earlierFiles()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Pages.write(out, "no-proof.ftlh", Map.of("headline", headline, "words", words), notes);
    }

    private List<Path> earlierFiles() throws IOException {
        List<String> lines =
                isFile(out.resolve(LIST)) ? latin(out.resolve(LIST)).lines().toList() : List.of();
        boolean listIsOurs = lines.stream().anyMatch(line -> line.endsWith("  " + STATEMENT));
        Set<String> listed = new HashSet<>(listIsOurs ? Files.readAllLines(out.resolve(LIST)) : List.of());
        List<Path> earlier = new ArrayList<>(listIsOurs ? List.of(out.resolve(LIST)) : List.of());
        try (Stream<Path> files = Files.list(out)) {
            for (Path file : files.filter(ProofFolder::isFile).toList()) {
                String name = file.getFileName().toString();
                boolean unchanged = listed.stream().anyMatch(line -> line.endsWith("  " + name))
                        && listed.contains(line(name, file));
                boolean condition =
                        !listIsOurs && name.endsWith(".smt2") && latin(file).startsWith(MARK);
                if ((unchanged || condition) && !isTheGame(file)) {
                    earlier.add(file);
                }
            }
        }
        return earlier;
    }

    private static boolean isFile(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static String latin(Path file) throws IOException {
        return Files.readString(file, StandardCharsets.ISO_8859_1);
    }

    private boolean isTheGame(Path file) throws IOException {
        return Files.exists(game) && Files.exists(file) && Files.isSameFile(game, file);
    }

    /** As {@code sha256sum} writes it. */
    private static String line(String name, Path file) throws IOException {
        return DigestUtils.sha256Hex(Files.readAllBytes(file)) + "  " + name;
    }

    /** Writes a theorem into a folder that is {@link #withoutTheorem without one}, and gives its page. */
    public Path write(Theorem theorem, String z3, LeanVerdict lean, Optional<TheoremFile> file) {
        Map<String, String> files = new LinkedHashMap<>();
        file.filter(any -> lean.hasFile()).ifPresent(text -> files.put(TheoremFile.NAME, text.text()));
        theorem.proof()
                .conditions()
                .forEach(held -> files.put(held.name() + ".smt2", condition(held.words(), held.script())));
        String means = "Proved by induction with whowins " + Release.version() + " and Z3 " + z3 + lean.inCitation("");
        return write(
                new Contents(theorem.proof().statement().game(), theorem.words(), names(theorem), files, means),
                "proof.ftlh",
                Map.of("theorem", theorem, "z3", z3, "lean", lean));
    }

    /** The same for a theorem of any kind. The page's template also gets the game, its source and the citation. */
    public Path write(Contents contents, String template, Map<String, Object> values) {
        Optional<GameText> source = contents.game().text();
        Map<String, String> files = new LinkedHashMap<>();
        files.put(STATEMENT, contents.words() + "\n" + contents.details());
        source.ifPresent(text -> files.put(text.name(), text.text()));
        files.putAll(contents.files());
        String digest = DigestUtils.sha256Hex(writeListed(files));
        String note = contents.words()
                + source.map(text -> " The game is defined in " + text.name() + ".")
                        .orElse("")
                + " " + contents.means() + ". SHA-256 of the list of the proof's files: " + digest;
        String name = contents.game().name();
        Map<String, Object> model = new HashMap<>(values);
        model.putAll(Map.of("game", name, "digest", digest, "citation", note, "bibtex", bibtex(name, digest, note)));
        source.ifPresent(text -> model.put("source", text));
        return Pages.write(out, template, model, notes);
    }

    /** The file of one condition. */
    public static String condition(String words, String script) {
        return MARK + "; It says that " + words + ".\n" + script;
    }

    private static String names(Theorem theorem) {
        return theorem.names().entrySet().stream()
                .map(name -> name.getKey() + " is " + name.getValue() + ".\n")
                .collect(Collectors.joining());
    }

    /** Gives the list. The user's own file is named there as {@code ./NAME}, so that no later run takes it for a copy. */
    private String writeListed(Map<String, String> files) {
        StringBuilder list = new StringBuilder();
        try {
            for (Map.Entry<String, String> entry : files.entrySet()) {
                Path file = out.resolve(entry.getKey());
                list.append(
                        isTheGame(file)
                                ? line("./" + entry.getKey(), file)
                                : line(entry.getKey(), put(file, entry.getValue())));
                list.append('\n');
            }
            put(out.resolve(LIST), list.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return list.toString();
    }

    private Path put(Path file, String text) {
        Pages.keepIfForeign(file, notes);
        return WholeFile.write(file, text);
    }

    private static String bibtex(String game, String digest, String note) {
        return "@misc{whowins-" + game.replaceAll("[^A-Za-z0-9]", "") + "-" + digest.substring(0, KEY_DIGITS)
                + ",\n  author = {{whowins}},\n  title = {{A machine-checked rule for " + Latex.of(game)
                + "}},\n  year = {"
                + Year.now() + "},\n  note = {" + Latex.of(note) + "}\n}";
    }
}
