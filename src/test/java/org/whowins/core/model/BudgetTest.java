package org.whowins.core.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class BudgetTest {
    @Test
    void workEndsAtItsLimitAndNoSooner() {
        Budget budget = Budget.ofWork(10);
        budget.spend(10);
        assertEquals(Undecided.Reason.WORK, reason(() -> budget.spend(1)));
    }

    @Test
    void aPartSpendsFromTheWholeAndNeverOutlastsIt() {
        Budget whole = Budget.ofWork(10);
        whole.limitedToWork(7).spend(7);
        Budget part = whole.limitedToWork(100).limitedTo(Duration.ofDays(1));
        part.spend(3);
        assertEquals(3, part.spent());
        assertEquals(10, whole.spent());
        assertEquals(Undecided.Reason.WORK, reason(() -> part.spend(1)));
        assertTrue(Budget.of(Duration.ZERO).limitedTo(Duration.ofDays(1)).isOutOfTime());
    }

    @Test
    void aShareThatRunsOutLeavesTheWholeAndNamesItsLimit() {
        Budget whole = Budget.of(Duration.ofMillis(3_600_500));
        Budget.Exhausted limit = assertThrows(Budget.Exhausted.class, whole.share(0)::check);
        assertEquals(Undecided.Reason.TIME, limit.reason());
        assertEquals("the search met its time limit of 3600.5 s", limit.getMessage());
        assertFalse(whole.isOutOfTime());
        assertEquals(29, whole.share(0.5).timeLeft().plusSeconds(59).toMinutes(), 1);
    }

    @Test
    void whereStepsAreSlowTheClockIsReadAtEach() {
        Budget budget = Budget.of(Duration.ofMillis(20));
        assertThrows(Budget.Exhausted.class, () -> {
            for (int step = 0; step < 100; step++) {
                LockSupport.parkNanos(5_000_000);
                budget.spend(1);
            }
        });
    }

    @Test
    void anInterruptionIsNoReasonToTryAnEasierQuestion() {
        Thread.currentThread().interrupt();
        Undecided stop = assertThrows(Undecided.class, Budget.unlimited()::check);
        assertTrue(Thread.interrupted());
        assertEquals(Undecided.Reason.INTERRUPTED, stop.reason());
        assertFalse(stop instanceof Budget.Exhausted);
    }

    private static Undecided.Reason reason(Runnable work) {
        return assertThrows(Budget.Exhausted.class, work::run).reason();
    }
}
