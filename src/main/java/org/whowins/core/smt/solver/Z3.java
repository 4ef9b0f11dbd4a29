package org.whowins.core.smt.solver;

import java.time.Duration;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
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

    private static final Pattern AT_LIMIT = Pattern.compile("timeout|cancel|limit|resource|memory|memout|interrupt");

    private static final String CHECK = "(check-sat)";
    private static final Pattern REPLY =
            Pattern.compile("(unsat|sat|unknown)\\s+\\(:reason-unknown \"(.*)\"\\)\\s+\\(:rlimit (\\d+)\\)((?s).*)");

    /** What follows an answer other than "sat" if values were asked for. After "unknown" Z3 may offer some. */
    private static final Pattern NO_MODEL =
            Pattern.compile("\\(error \"[^\"]*model is not available\"\\)|\\(\\((?s).*");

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

    /**
     * What Z3 said.
     *
     * @param values its reply to the question about a model, if it found one
     */
    public record Reply(Answer answer, String values) {}

    /** Decides a script that ends in its only {@code check-sat}, within a budget of work. */
    public Answer solve(String script, long budget) {
        int check = script.indexOf(CHECK);
        if (check < 0 || !script.substring(check + CHECK.length()).isBlank()) {
            return new Answer(Verdict.ERROR, "the script does not end in its only " + CHECK, 0);
        }
        // :rlimit would be shared by all solvers in the process; this option is not.
        String limited = script.substring(0, check) + "(set-option :reproducible-resource-limit " + budget + ")\n";
        return run(limited + CHECK, "", budget).answer();
    }

    /**
     * Decides a script that has no {@code check-sat}, by one of Z3's tactics and within a time.
     *
     * @param question asks for values, which are given if there is a model
     */
    public Reply ask(String script, String tactic, Duration time, String question) {
        String check =
                "(check-sat-using (try-for " + tactic + " " + Math.min(time.toMillis(), PATIENCE.toMillis()) + "))";
        return run("(set-option :produce-models true)\n" + script + check, question, Long.MAX_VALUE);
    }

    private Reply run(String script, String question, long budget) {
        String reply = interpreter
                .apply(script + "\n(get-info :reason-unknown)\n(get-info :rlimit)\n" + question)
                .strip();
        Matcher parts = REPLY.matcher(reply);
        String rest = parts.matches() ? parts.group(4).strip() : reply;
        boolean clean = parts.matches()
                && (parts.group(1).equals("sat")
                        ? !rest.contains("(error")
                        : rest.isEmpty() || NO_MODEL.matcher(rest).matches());
        if (!clean) {
            String complaint = reply.lines()
                    .filter(line -> line.contains("error"))
                    .findFirst()
                    .orElse(reply);
            return new Reply(new Answer(Verdict.ERROR, "no clean answer: " + complaint, 0), "");
        }
        return new Reply(answer(parts, budget), rest);
    }

    private static Answer answer(MatchResult parts, long budget) {
        long cost = Long.parseLong(parts.group(3));
        if (!parts.group(1).equals("unknown")) {
            return new Answer(parts.group(1).equals("unsat") ? Verdict.UNSAT : Verdict.SAT, parts.group(1), cost);
        }
        return !AT_LIMIT.matcher(parts.group(2)).find() && cost < budget
                ? new Answer(Verdict.GAVE_UP, "unknown, with nothing left to try", cost)
                : new Answer(Verdict.OUT_OF_BUDGET, "unknown, at its limit (" + parts.group(2) + ")", cost);
    }
}
