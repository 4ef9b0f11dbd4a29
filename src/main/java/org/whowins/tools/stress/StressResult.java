package org.whowins.tools.stress;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.whowins.core.model.Standing;

/**
 * What a stress test came to.
 *
 * @param cases how many different inputs of each kind were run, up to and including the first failure
 * @param unprovedAnswers how many expected answers of those inputs rest on a rule that is not proved
 * @param slowest the longest run that was accepted
 */
public record StressResult<T>(
        Map<String, Integer> cases, long unprovedAnswers, Duration slowest, Optional<Shrunk<T>> failure) {
    /**
     * @param attempt a failing run on the smallest input that was found
     * @param verdicts of the runs on that input, in order
     * @param trace the first failure, then the steps of shrinking
     * @param runs of the program, since the first failure
     */
    public record Shrunk<T>(
            Verdict verdict,
            JudgedRun<T> attempt,
            List<Verdict> verdicts,
            Standing standing,
            List<T> trace,
            long runs) {}

    public Verdict verdict() {
        return failure.map(Shrunk::verdict).orElse(Verdict.AC);
    }

    public int caseCount() {
        return cases.values().stream().mapToInt(Integer::intValue).sum();
    }
}
