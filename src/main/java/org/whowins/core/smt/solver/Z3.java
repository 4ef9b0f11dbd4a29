package org.whowins.core.smt.solver;

import java.time.Duration;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.core.smt.solver.Answer.Verdict;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.ToolTrouble;

/**
 * The solver that decides the conditions.
 *
 * @param interpreter runs a script in a fresh solver and returns all that it prints
 */
public record Z3(String version, UnaryOperator<String> interpreter) {
    /** Names an installed z3 to be used in place of the library. */
    public static final String VARIABLE = "WHOWINS_Z3";

    /** Only a backstop. The limit that matters is counted in work, so that a slow machine gives the same verdict. */
    static final Duration PATIENCE = Duration.ofMinutes(20);

    private static final String CHECK = "(check-sat)";
    private static final Pattern REPLY =
            Pattern.compile("(unsat|sat|unknown)\\s+\\(:reason-unknown \"(.*)\"\\)\\s+\\(:rlimit (\\d+)\\)");

    /** @throws ToolTrouble if there is no Z3 that runs */
    public static Z3 find(Map<String, String> environment) {
        String named = environment.getOrDefault(VARIABLE, "");
        if (named.isBlank()) {
            try {
                return Z3Library.load();
            } catch (LinkageError | RuntimeException e) {
                throw cannotLoad(e);
            }
        }
        return Z3Program.open(Program.at(named)
                .or(() -> Program.onPath(named, environment))
                .orElseThrow(() -> new ToolTrouble(VARIABLE + " is " + named + ", which is no program.")));
    }

    static ToolTrouble cannotLoad(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return new ToolTrouble(
                "Z3's native library cannot load on " + System.getProperty("os.name") + " "
                        + System.getProperty("os.arch") + " (" + root
                        + "). On Linux it needs glibc 2.34, and on macOS version 13. Install z3 4.14 or later, and set "
                        + VARIABLE + " to its path.",
                failure);
    }

    /** Decides a script that ends in its only {@code check-sat}, within a budget of work. */
    public Answer solve(String script, long budget) {
        int check = script.indexOf(CHECK);
        if (check < 0 || !script.substring(check + CHECK.length()).isBlank()) {
            return new Answer(Verdict.ERROR, "the script does not end in its only " + CHECK, 0);
        }
        // :rlimit would be shared by all solvers in the process; this option is not.
        String reply = interpreter
                .apply(script.substring(0, check)
                        + "(set-option :reproducible-resource-limit " + budget + ")\n"
                        + CHECK + "\n(get-info :reason-unknown)\n(get-info :rlimit)\n")
                .strip();
        Matcher parts = REPLY.matcher(reply);
        if (!parts.matches()) {
            String complaint = reply.lines()
                    .filter(line -> line.contains("error"))
                    .findFirst()
                    .orElse(reply);
            return new Answer(Verdict.ERROR, "no clean answer: " + complaint, 0);
        }
        long cost = Long.parseLong(parts.group(3));
        if (!parts.group(1).equals("unknown")) {
            return new Answer(parts.group(1).equals("unsat") ? Verdict.UNSAT : Verdict.SAT, parts.group(1), cost);
        }
        return parts.group(2).contains("incomplete") && cost < budget
                ? new Answer(Verdict.GAVE_UP, "unknown, with nothing left to try", cost)
                : new Answer(Verdict.OUT_OF_BUDGET, "unknown, at its limit (" + parts.group(2) + ")", cost);
    }
}
