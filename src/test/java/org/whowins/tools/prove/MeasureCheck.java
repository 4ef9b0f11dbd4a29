package org.whowins.tools.prove;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.whowins.core.smt.solver.Z3;

/** Which measure is found, and that the moves which were run rule out the others without a question. */
class MeasureCheck {
    private static String found(Trial trial) {
        Set<String> asked = new HashSet<>();
        Z3 counting = new Z3(Trial.SOLVER.version(), script -> {
            asked.add(script.substring(0, script.lastIndexOf("(check-sat")));
            return Trial.SOLVER.interpreter().apply(script);
        });
        Statement statement = trial.statement("true");
        Queries queries = new Queries(counting, Trial.budget());
        Play play = new PlayByLength(statement, place -> false, queries);
        Samples samples = new Samples(statement, new Replay(play), queries.budget());
        Domain domain = new Domain(play, queries, samples);
        int forBounds = asked.size();
        Measure measure = new Measure(play, domain, queries, samples);
        return measure.of(play.stages().get(0)) + " after " + forBounds + " and " + (asked.size() - forBounds)
                + " questions";
    }

    private static String refilling(int to) {
        return "if (w[1] > 0) next.add(with(w, 1, w[1] - 1)); else if (w[0] > 0) next.add(with(with(w, 0, w[0] - 1), 1, "
                + to + "));";
    }

    @Test
    void upToFourNumbersAreWeighted() {
        assertEquals(
                "[16 * a + b + c + d] after 2 and 1 questions",
                found(Trial.of("tuples(0, 99, \"a\", \"b\", \"c\", \"d\")", refilling(9))));
    }

    @Test
    void moreNumbersGetAPair() {
        assertEquals(
                "[a + c + d + e, a + b + c + d + e] after 2 and 0 questions",
                found(Trial.of("tuples(0, 99, \"a\", \"b\", \"c\", \"d\", \"e\")", refilling(9))));
    }

    @Test
    void aMoveThatSpoilsOneGuessRulesOutOthers() {
        String farOut =
                "if (w[1] > 0) next.add(with(w, 1, w[1] - 1)); if (w[0] > 5000) next.add(new int[] {w[0] - 1, 998});";
        assertEquals(
                "[Math.max(Math.max(a, 0), b), a + b] after 2 and 2 questions",
                found(Trial.of("tuples(0, 9999, \"a\", \"b\")", farOut)));
    }

    @Test
    void aNumberThatOnlyRisesCountsDownwards() {
        Trial trial = Trial.of(
                "tuples(0, 5, \"s\")",
                "if (w[0] > 0) next.add(new int[] {w[0] - 1, 99 - w[1], w[2], w[3]}); if (w[2] < 5) next.add(new int[] {w[0], 99 - w[1], w[2] + 1, w[3]});",
                "public int[] start(int[] w) { return new int[] {w[0], 0, 0, 1}; }");
        assertEquals("[w[0] + -1 * w[2] + w[3]] after 5 and 1 questions", found(trial));
    }
}
