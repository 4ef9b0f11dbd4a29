package org.whowins.verify.jml;

import java.util.List;
import java.util.Optional;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.smt.solver.Answer;
import org.whowins.core.smt.solver.Answer.Verdict;
import org.whowins.core.smt.solver.Condition;
import org.whowins.core.smt.solver.Z3;
import org.whowins.verify.jml.source.ProvedMethod;

/**
 * Z3's work on one method.
 *
 * @param vacuity why the proof says nothing, if so. Only a proved method is searched for that.
 */
public record Attempt(ProvedMethod method, Answer proof, Optional<String> vacuity) {
    /** The work allowed for one proof: several times what the largest needs. */
    public static final long PROOF_BUDGET = 200_000_000;

    /** Z3 cannot show that a quantified contract is consistent. It can only fail, within a budget, to refute it. */
    public enum Search {
        /** For a stored condition, which its refresh searched thoroughly, in a run that does not audit the proofs. */
        NONE,
        QUICK,
        /** A contradiction that a proof relied on is found at about that proof's cost. */
        THOROUGH;

        private static final long FLOOR = 1_000_000;

        long budget(long proofCost) {
            return this == QUICK ? FLOOR : Math.max(FLOOR, 2 * proofCost);
        }
    }

    public static Attempt make(Z3 z3, ProvedMethod method, Condition condition, long budget, Search search) {
        Answer proof = z3.solve(condition.script(), budget);
        return new Attempt(
                method,
                proof,
                proof.verdict() == Verdict.UNSAT && search != Search.NONE
                        ? vacuity(z3, method, condition.reachabilityQueries(), search.budget(proof.cost()))
                        : Optional.empty());
    }

    private static Optional<String> vacuity(Z3 z3, ProvedMethod method, List<String> queries, long budget) {
        if (queries.size() < Math.max(1, method.cases().size())) {
            return Optional.of(method + " cannot be checked for vacuity: its condition does not mark each case");
        }
        for (int i = 0; i < queries.size(); i++) {
            Answer answer = z3.solve(queries.get(i), budget);
            if (answer.verdict() == Verdict.UNSAT) {
                return Optional.of(method + " is vacuous: it can never end under case " + (i + 1) + " of its contract");
            }
            if (answer.verdict() == Verdict.ERROR) {
                return Optional.of(method + " cannot be checked for vacuity: " + answer.words());
            }
        }
        return Optional.empty();
    }

    public Outcome outcome() {
        return switch (proof.verdict()) {
            case UNSAT -> vacuity.isEmpty() ? Outcome.HELD : Outcome.FAILED;
            case SAT, GAVE_UP -> Outcome.FAILED;
            case OUT_OF_BUDGET, ERROR -> Outcome.UNDECIDED;
        };
    }

    /** Why the outcome is not {@code HELD}. */
    public String complaint() {
        return vacuity.orElse(method + " is not proved: Z3 says " + proof.words());
    }
}
