package org.whowins.tools.prove.heap;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.time.Duration;
import org.whowins.core.model.Budget;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.UserHeaps;
import org.whowins.tools.user.compiler.CompiledGame;

/** Proved periods to print. */
final class Periods {
    private static final String PINS = """
            public class Pins implements HeapGame {
                public Positions positions() { return Positions.multisets(1, 1_000_000_000); }
                public void moves(int heap, Options to) { if (heap >= 2) { to.leave(heap - 2); to.split(heap - 2); } }
            }
            """;

    private Periods() {}

    static PeriodFinding.Proved ofCode(String code) {
        return proved(UserHeaps.ofCode(code));
    }

    /** The game 0.07, as a program. */
    static PeriodFinding.Proved ofPins() {
        return proved(UserGame.of(CompiledGame.of("Pins.java", PINS), new Watchdog(Duration.ZERO)));
    }

    private static PeriodFinding.Proved proved(UserGame game) {
        return assertInstanceOf(
                PeriodFinding.Proved.class,
                PeriodSearch.run(game, Budget.unlimited(), heaps -> {}).orElseThrow());
    }
}
