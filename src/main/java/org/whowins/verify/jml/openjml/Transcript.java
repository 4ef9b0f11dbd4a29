package org.whowins.verify.jml.openjml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.whowins.core.smt.solver.Condition;
import org.whowins.verify.jml.source.ProvedMethod;

/** What OpenJML printed: a script for each method, each followed by its complaint that it has no solver. */
final class Transcript {
    /** A file in the scratch folder that cannot be started. */
    static final String NO_SOLVER = "./translate-only";

    private static final String HEADING = "SMT TRANSLATION OF ";
    private static final Pattern FILLER = Pattern.compile("-*|\\d+ errors?");
    private static final int MOST_LINES_SHOWN = 12;

    private final Map<String, Condition> conditions = new HashMap<>();
    private final List<String> objections = new ArrayList<>();

    Transcript(String text) {
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            String signature = line.startsWith(HEADING) ? line.substring(HEADING.length()) : "";
            Optional<String> method = ProvedMethod.id(signature);
            if (method.isPresent()) {
                read(method.get(), signature, lines);
            } else if (!FILLER.matcher(line).matches() && !line.contains(NO_SOLVER)) {
                objections.add(line);
            }
        }
    }

    private void read(String method, String signature, Iterator<String> lines) {
        StringBuilder script = new StringBuilder();
        boolean closed = false;
        if (lines.hasNext() && lines.next().equals("(")) {
            while (!closed && lines.hasNext()) {
                String line = lines.next();
                closed = line.equals(")");
                script.append(closed ? "" : line + "\n");
            }
        }
        if (!closed) {
            objections.add("the script of " + method + " is cut short");
        } else if (conditions.put(method, Condition.of(method, signature, script.toString())) != null) {
            objections.add(method + " has more than one script");
        }
    }

    List<Condition> conditions(List<String> methods) {
        if (!objections.isEmpty()) {
            throw new NotTranslated("OpenJML objects:\n"
                    + String.join("\n", objections.subList(0, Math.min(MOST_LINES_SHOWN, objections.size()))));
        }
        List<String> missing = methods.stream()
                .filter(method -> !conditions.containsKey(method))
                .toList();
        if (!missing.isEmpty()) {
            throw new NotTranslated("OpenJML made no condition for " + String.join(", ", missing) + ".");
        }
        return methods.stream().map(conditions::get).toList();
    }
}
