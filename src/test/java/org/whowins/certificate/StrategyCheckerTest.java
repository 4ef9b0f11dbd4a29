package org.whowins.certificate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.whowins.certificate.StrategyChecker.UNPLACED;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.whowins.verify.claims.graph.CertificateFault;

/** On the path 0-1-2, which the second player wins from its middle. */
class StrategyCheckerTest {
    private static final int[] A = {0, 1};
    private static final int[] B = {1, 2};

    @Test
    void aWholeStrategyIsAcceptedForItsOwnRootAndWinnerAlone() {
        assertTrue(StrategyChecker.accepts(A, B, 1, false, fromTheMiddle()));
        assertFalse(StrategyChecker.accepts(A, B, 1, true, fromTheMiddle()));
        assertFalse(StrategyChecker.accepts(A, B, 0, false, fromTheMiddle()));
        assertFalse(StrategyChecker.accepts(A, B, UNPLACED, false, fromTheMiddle()));
    }

    @Property(tries = 200, seed = "1")
    void aPlantedFaultIsRejected(@ForAll CertificateFault fault, @ForAll Random random) {
        LabelledPosition[] table = fromTheMiddle();
        assertEquals(!fault.plant(table, random), StrategyChecker.accepts(A, B, 1, table[0].won, table));
    }

    @Test
    void aTableThatIsCutShortIsRejected() {
        for (int rows = 0; rows < fromTheMiddle().length; rows++) {
            assertFalse(StrategyChecker.accepts(A, B, 1, false, Arrays.copyOf(fromTheMiddle(), rows)));
        }
    }

    @Test
    void aFreeStartMayCrossAnEdgeEitherWay() {
        for (int end = 0; end <= 1; end++) {
            LabelledPosition[] table = {row("-", UNPLACED, UNPLACED, true, 1), row("x", UNPLACED, end, false)};
            assertTrue(StrategyChecker.accepts(new int[] {0}, new int[] {1}, UNPLACED, true, table));
        }
    }

    @Test
    void playMustStartOnTheWholeOfARealGraph() {
        LabelledPosition[] stuck = {row("-", 5, 5, false)};
        assertTrue(StrategyChecker.accepts(new int[] {1}, new int[] {0}, 5, false, stuck));
        for (int[] ends : List.of(new int[] {-1}, new int[0])) {
            assertFalse(StrategyChecker.accepts(new int[] {0}, ends, 5, false, stuck));
            assertFalse(StrategyChecker.accepts(ends, new int[] {0}, 5, false, stuck));
        }
        for (String used : List.of("xx", "")) {
            assertFalse(StrategyChecker.accepts(A, B, 1, false, new LabelledPosition[] {row(used, 1, 1, false)}));
        }
        assertThrows(IllegalArgumentException.class, () -> StrategyChecker.justified(A, new int[1], stuck, stuck[0]));
    }

    @Test
    void aMoveLeadsToAnyRowThatHasJustItsEdgeMore() {
        LabelledPosition[] table = {row("x-", 1, 0, true), row("x", 1, 0, true)};
        LabelledPosition start = fromTheMiddle()[0];
        assertTrue(StrategyChecker.follows(table, start, 0, 0, 0));
        assertFalse(StrategyChecker.follows(table, start, 0, 0, 1));
        assertFalse(StrategyChecker.follows(table, start, 0, 0, -1));
        assertFalse(StrategyChecker.canCross(start, 2, 1));
    }

    private static LabelledPosition[] fromTheMiddle() {
        return new LabelledPosition[] {
            row("--", 1, 1, false, 1, 2),
            row("x-", 1, 0, true, 3),
            row("-x", 1, 2, true, 4),
            row("xx", 0, 2, false),
            row("xx", 2, 0, false)
        };
    }

    private static LabelledPosition row(String edges, int mover, int waiter, boolean won, int... next) {
        boolean[] used = new boolean[edges.length()];
        for (int edge = 0; edge < used.length; edge++) {
            used[edge] = edges.charAt(edge) == 'x';
        }
        return new LabelledPosition(used, mover, waiter, won, next);
    }
}
