package org.whowins.core.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.report.evidence.Verification;

/** The files with the claims' formal statements, cut so that a link can open each statement. */
public final class StatementFiles {
    /** @param id what a claim calls the place where this part begins; empty if none does */
    public record Part(String id, String text) {}

    private StatementFiles() {}

    static Map<String, List<Part>> of(Verification run, Sources sources) {
        Map<String, List<Part>> files = new LinkedHashMap<>();
        List<String> places = run.findings().stream()
                .flatMap(finding -> finding.claim().formal().stream())
                .distinct()
                .toList();
        places.stream()
                .map(place -> place.split("#")[0])
                .filter(sources::has)
                .forEach(file -> files.computeIfAbsent(file, same -> parts(file, sources.text(file), places)));
        return files;
    }

    /** A statement begins after the empty line before its declaration, and a Java file at its class. */
    private static List<Part> parts(String file, String text, List<String> places) {
        List<Map.Entry<String, Integer>> starts = places.stream()
                .filter(place -> place.split("#")[0].equals(file))
                .map(place -> {
                    Matcher declared = Pattern.compile(
                                    place.equals(file)
                                            ? "(?m)^public "
                                            : "(?m)^ *(?:def|abbrev|theorem|public|#+) [\\w ]*?\\b"
                                                    + Pattern.quote(place.split("#")[1]) + "\\b")
                            .matcher(text);
                    return Map.entry(place, declared.find() ? text.lastIndexOf("\n\n", declared.start()) + 1 : 0);
                })
                .sorted(Map.Entry.comparingByValue())
                .toList();
        return IntStream.rangeClosed(0, starts.size())
                .mapToObj(at -> new Part(
                        at == 0 ? "" : starts.get(at - 1).getKey(),
                        text.substring(
                                at == 0 ? 0 : starts.get(at - 1).getValue(),
                                at == starts.size()
                                        ? text.length()
                                        : starts.get(at).getValue())))
                .toList();
    }
}
