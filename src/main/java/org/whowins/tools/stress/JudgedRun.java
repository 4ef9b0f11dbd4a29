package org.whowins.tools.stress;

import java.time.Duration;
import org.whowins.tools.stress.program.Execution;
import org.whowins.tools.stress.program.Subject;

/** One run of the program on one case, judged. */
public record JudgedRun<T>(T test, String input, String expected, Execution execution, Comparison comparison) {
    private static final int SPARE_BYTES = 1 << 20;
    private static final int SPARE_ANSWERS = 1000;
    private static final int FLOOD_SHOWN = 4096;

    static <T> JudgedRun<T> of(Protocol<T> protocol, Subject subject, T test, Duration timeout) {
        String input = protocol.input(test);
        String expected = protocol.expected(test);
        Execution execution = subject.run(input, timeout, SPARE_BYTES + 16 * expected.length());
        return new JudgedRun<>(test, input, expected, execution, Comparison.of(expected, execution.output()));
    }

    /** Answers are counted as well as bytes, so that endless output is OLE even where it comes slowly. */
    public Verdict verdict() {
        if (execution.ending() == Execution.Ending.TOO_MUCH_OUTPUT
                || comparison.givenCount() > 2 * comparison.wantedCount() + SPARE_ANSWERS) {
            return Verdict.OLE;
        }
        if (execution.ending() == Execution.Ending.TOO_MUCH_MEMORY) {
            return Verdict.MLE;
        }
        if (execution.ending() == Execution.Ending.OUT_OF_TIME) {
            return Verdict.TLE;
        }
        return execution.exit() != 0 ? Verdict.RE : comparison.matches() ? Verdict.AC : Verdict.WA;
    }

    /** The program's output; of a flood, only the start. */
    public String actual() {
        String output = execution.output();
        return verdict() == Verdict.OLE
                ? output.substring(0, Math.min(output.length(), expected.length() + FLOOD_SHOWN))
                : output;
    }
}
