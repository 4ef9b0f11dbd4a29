package org.whowins.claims;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;
import org.whowins.claims.statistics.Coverage;
import org.whowins.engine.Shrinking;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Outcome;
import org.whowins.game.LimitReached;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleShrinker;
import org.whowins.games.cycle.Cycles;

class PropertyTest {
    private static final Arbitrary<Cycle> CYCLES =
            Shrinking.arbitrary(random -> Cycles.upTo(random, 9, 9), new CycleShrinker());
    private static final Judge<Cycle> AGREES = cycle -> Optional.empty();
    private static final Judge<Cycle> FAILS_ON_A_TWO =
            cycle -> Disagreement.unlessEqual("a two", cycle.weights().contains(2), false, "the test");

    @Test
    void anExhaustiveSearchStopsAtTheLightestFailure() {
        Evidence found = property(FAILS_ON_A_TWO).exhaustive("", CycleProperties.blocks(3, 3), 64);
        assertEquals(Outcome.FAILED, found.outcome());
        assertEquals(Cycle.of(0, 0, 2), found.counterexamples().get(0).smallest());
    }

    @Test
    void aSearchThatMeetsTooFewCasesFails() {
        assertEquals(
                Outcome.HELD,
                property(AGREES)
                        .exhaustive("", CycleProperties.blocks(3, 3), 64)
                        .outcome());
        assertEquals(
                Outcome.FAILED,
                property(AGREES)
                        .exhaustive("", CycleProperties.blocks(3, 3), 65)
                        .outcome());
    }

    @Test
    void aRandomFailureIsShrunk() {
        Evidence found = property(FAILS_ON_A_TWO).random("", CYCLES, 200, 1, new Coverage());
        assertEquals(Cycle.of(2), found.counterexamples().get(0).smallest());
    }

    @Test
    void aBranchThatIsNeverMetFailsTheSearch() {
        Coverage coverage = new Coverage();
        Evidence found = property(cycle -> {
                    coverage.note("short", cycle.length() < 5);
                    coverage.note("very long", cycle.length() > 50);
                    return Optional.empty();
                })
                .random("", CYCLES, 200, 1, coverage);
        assertEquals(Outcome.FAILED, found.outcome());
        assertEquals("The generator seldom reached: very long.", found.summary());
    }

    @Test
    void codeThatThrowsYieldsItsCaseButALimitIsNoCounterexample() {
        Evidence found = property(cycle ->
                        Optional.of(new Disagreement("" + cycle.weights().get(7), "")))
                .exhaustive("", CycleProperties.blocks(1, 0), 1);
        assertTrue(found.counterexamples().get(0).said().contains("IndexOutOfBounds"));
        Property<Cycle> limited = property(cycle -> {
            throw new LimitReached("full");
        });
        assertThrows(LimitReached.class, () -> limited.exhaustive("", CycleProperties.blocks(1, 0), 1));
    }

    @Test
    void codeThatNeverReturnsYieldsItsCase() {
        Semaphore never = new Semaphore(0);
        Judge<Cycle> hangs = cycle -> {
            never.acquireUninterruptibly();
            return Optional.empty();
        };
        try (WatchedJudge<Cycle> watched = new WatchedJudge<>(hangs, Duration.ofMillis(20))) {
            assertEquals(
                    Cycle.of(4),
                    watched.firstFailure(List.of(Cycle.of(4))).orElseThrow().specimen());
        } finally {
            never.release();
        }
    }

    private static Property<Cycle> property(Judge<Cycle> judge) {
        return new Property<>("check", "subject", judge, cycle -> List.of());
    }
}
