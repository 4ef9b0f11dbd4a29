package org.whowins.core.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TerminalProgressTest {
    @Test
    void aLineComesEveryFiveSecondsWithTheTimeLeft() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        AtomicLong clock = new AtomicLong();
        TerminalProgress progress = new TerminalProgress(new PrintStream(out, true), clock::get);
        for (int second = 0; second < 12; second++) {
            clock.set(1000L * second);
            progress.report("solving", 100L * second, 2000);
        }
        assertEquals(
                List.of("solving: 500 of 2,000, about 15 s left", "solving: 1,000 of 2,000, about 10 s left"),
                out.toString().lines().toList());
    }

    @Test
    void aStepThatHasJustBegunPrintsNothing() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        AtomicLong clock = new AtomicLong();
        TerminalProgress progress = new TerminalProgress(new PrintStream(out, true), clock::get);
        clock.set(60_000);
        progress.report("solving", 0, 2000);
        assertEquals("", out.toString());
    }
}
