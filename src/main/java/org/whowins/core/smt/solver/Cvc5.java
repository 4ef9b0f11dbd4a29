package org.whowins.core.smt.solver;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.whowins.core.smt.solver.Answer.Verdict;
import org.whowins.core.smt.tool.Program;
import org.whowins.core.smt.tool.Scratch;

/** An installed cvc5: a second solver, which shares no code with Z3. */
public record Cvc5(Program program) {
    public static Optional<Cvc5> find(Map<String, String> environment) {
        return Program.onPath("cvc5", environment).map(Cvc5::new);
    }

    public String version() {
        try (Scratch scratch = Scratch.create()) {
            String banner = program.run(scratch, Duration.ofSeconds(30), List.of("--version"))
                    .firstLine();
            return banner.replaceFirst(".*?(\\d+\\.\\d+\\S*).*", "$1");
        }
    }

    public Answer solve(Condition condition, Duration limit) {
        try (Scratch scratch = Scratch.create()) {
            // The options are Z3's, and a push with no pop changes no answer.
            scratch.write("condition.smt2", condition.script().replaceAll("(?m)^\\((set-option|push) .*\n", ""));
            Program.Output output = program.run(scratch, limit, List.of("--quiet", "condition.smt2"));
            if (output.timedOut()) {
                return new Answer(Verdict.OUT_OF_BUDGET, "no answer in " + limit.toSeconds() + " s", 0);
            }
            Verdict verdict =
                    switch (output.text().strip()) {
                        case "unsat" -> Verdict.UNSAT;
                        case "sat" -> Verdict.SAT;
                        case "unknown" -> Verdict.GAVE_UP;
                        default -> Verdict.ERROR;
                    };
            return new Answer(verdict, output.firstLine(), 0);
        }
    }
}
