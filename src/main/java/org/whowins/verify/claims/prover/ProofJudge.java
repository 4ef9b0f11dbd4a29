package org.whowins.verify.claims.prover;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.solver.Retrograde;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.RuleProver;
import org.whowins.tools.prove.Starts;
import org.whowins.tools.prove.Statement;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.verify.claims.statistics.Coverage;

/** Compares what the prover concludes of a conjecture with what the plain solver finds. */
final class ProofJudge {
    private static final Duration PATIENCE = Duration.ofSeconds(100);
    private static final int MOST_POSITIONS = 300_000;

    /** The far position is tried with so many first numbers, which is more than any rule's period. */
    private static final int NEIGHBOURS = 14;

    private final Conjecture conjecture;
    private final Statement statement;
    private final Retrograde<NumberRow> solver;

    private ProofJudge(Conjecture conjecture) {
        this.conjecture = conjecture;
        Watchdog watchdog = new Watchdog(PATIENCE);
        UserGame game = UserGame.of(CompiledGame.of("Game.java", conjecture.source()), watchdog);
        int length = conjecture.far().size();
        Starts starts = conjecture.isOnLists()
                ? Starts.of(game, null, 1, Integer.MAX_VALUE, watchdog)
                : Starts.of(game, null, length, length, watchdog);
        statement = starts.statement("the rule", conjecture.rule());
        solver = new Retrograde<>(
                position -> game.rules().successors(position.toArray()).stream()
                        .map(NumberRow::of)
                        .toList(),
                MOST_POSITIONS);
    }

    /**
     * @throws Disagreement if a proof or a refutation is false
     * @throws Undecided if the prover lacks Z3 or time
     */
    public static void examine(Conjecture conjecture, Coverage coverage) {
        ProofJudge judge = new ProofJudge(conjecture);
        Optional<int[]> wrongAt =
                judge.nearTheFarPosition().filter(judge::isWrongAt).findFirst();
        Conclusion conclusion = RuleProver.prove(judge.statement, () -> Z3.find(System.getenv()), Budget.of(PATIENCE));
        judge.requireSound(conclusion, wrongAt);
        boolean lists = conjecture.isOnLists();
        coverage.note("a rule on numbers is proved", !lists && conclusion instanceof Proof);
        coverage.note("a wrong rule on numbers is refuted", !lists && conclusion instanceof Conclusion.Refuted);
        coverage.note("a rule is proved for every length", lists && conclusion instanceof Proof);
        coverage.note("a rule that is wrong only on long lists is not proved", lists && wrongAt.isPresent());
    }

    private Stream<int[]> nearTheFarPosition() {
        return IntStream.range(0, NEIGHBOURS).mapToObj(more -> {
            int[] row = new NumberRow(conjecture.far()).toArray();
            row[0] += more;
            return statement.starts().arranged(row);
        });
    }

    private boolean isWrongAt(int[] row) {
        return statement.rule().test(row) != solver.wins(NumberRow.of(row));
    }

    private void requireSound(Conclusion conclusion, Optional<int[]> wrongAt) {
        if (conclusion instanceof Proof && wrongAt.isPresent()) {
            throw new Disagreement("it is proved", "it is wrong at " + Row.text(wrongAt.get()) + ", by the solver");
        }
        if (conclusion instanceof Conclusion.Refuted refuted && isRightAt(refuted.position())) {
            throw new Disagreement(refuted.words(), "the rule is right there, by the solver");
        }
        if (conclusion instanceof Conclusion.Open open) {
            switch (open.reason()) {
                case INCONSISTENT -> throw new Disagreement(open.why(), "a formula must agree with the code");
                case TIME, MISSING_TOOL, INTERRUPTED -> throw new Undecided(open.reason(), open.why());
                default -> {}
            }
        }
    }

    /** As far as the solver reaches. */
    private boolean isRightAt(int[] row) {
        try {
            return !isWrongAt(row);
        } catch (Undecided outOfReach) {
            return false;
        }
    }
}
