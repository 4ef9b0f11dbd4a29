package org.whowins.verify.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.Verification;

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

    private static List<Part> parts(String file, String text, List<String> places) {
        List<String> inOrder = places.stream()
                .filter(place -> place.split("#")[0].equals(file))
                .sorted(Comparator.comparingInt(place -> start(place, text)))
                .toList();
        List<Part> parts = new ArrayList<>();
        String id = "";
        int from = 0;
        for (String place : inOrder) {
            int to = start(place, text);
            parts.add(new Part(id, text.substring(from, to)));
            id = place;
            from = to;
        }
        parts.add(new Part(id, text.substring(from)));
        return parts;
    }

    /** A statement begins after the empty line before its declaration, and a Java file at its class. */
    private static int start(String place, String text) {
        String[] fileAndName = place.split("#");
        String declaration = fileAndName.length == 1
                ? "^public "
                : "^ *(?:def|abbrev|theorem|public|#+) [\\w ]*?\\b" + Pattern.quote(fileAndName[1]) + "\\b";
        Matcher declared = Pattern.compile(declaration, Pattern.MULTILINE).matcher(text);
        return declared.find() ? text.lastIndexOf("\n\n", declared.start()) + 1 : 0;
    }
}
