package org.whowins.tools.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.whowins.tools.stress.cycle.StreamProtocol;
import org.whowins.tools.stress.program.Execution;
import org.whowins.tools.stress.program.Execution.Ending;

/** The case's right answers are 1 and 0. */
class JudgedRunTest {
    @Test
    void whiteSpaceDoesNotMatter() {
        for (String output : new String[] {"1\n0\n", "1 \r\n0 \r\n", "\n1\t0", "1" + " ".repeat(100_000) + "0"}) {
            assertEquals(Verdict.AC, verdict(Ending.EXITED, 0, output));
        }
    }

    @Test
    void aWrongMissingOrExtraAnswerDoes() {
        for (String output : new String[] {"1 1", "", "1", "1 0 0", "10", "01 0", "1 0 \0"}) {
            assertEquals(Verdict.WA, verdict(Ending.EXITED, 0, output), output);
        }
    }

    @Test
    void limitsAndCrashesOutrankTheAnswers() {
        for (String output : new String[] {"1 0", "wrong"}) {
            assertEquals(Verdict.RE, verdict(Ending.EXITED, 1, output));
            assertEquals(Verdict.TLE, verdict(Ending.OUT_OF_TIME, 0, output));
            assertEquals(Verdict.OLE, verdict(Ending.TOO_MUCH_OUTPUT, 0, output));
        }
    }

    @Test
    void endlessOutputThatComesSlowlyIsStillTooMuch() {
        assertEquals(Verdict.OLE, verdict(Ending.OUT_OF_TIME, 0, "1\n".repeat(2000)));
    }

    @Test
    void anExcerptShowsWhatIsInvisibleAndCutsWhatIsLong() {
        assertEquals("\\uFEFF1\n\\u001B[2J$1", Excerpt.of("\uFEFF1\r\n\u001B[2J$1\n"));
        assertEquals("1\n".repeat(8) + "... 84 more lines ..." + "\n1".repeat(8), Excerpt.of("1\n".repeat(100)));
    }

    private static Verdict verdict(Ending ending, int exit, String output) {
        return JudgedRun.of(
                        new StreamProtocol(9),
                        (input, timeout, most) -> new Execution(ending, exit, output, "", timeout),
                        Fakes.script("1 1\n5\n3 1\n"),
                        Duration.ofSeconds(1))
                .verdict();
    }
}
