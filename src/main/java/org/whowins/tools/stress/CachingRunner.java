package org.whowins.tools.stress;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.whowins.tools.stress.program.Subject;

/** Runs the program on cases, and remembers the verdicts so that no input is run twice by accident. */
final class CachingRunner<T> {
    private final Protocol<T> protocol;
    private final Subject subject;
    private final Duration timeout;
    private final Map<UUID, Verdict> verdicts = new HashMap<>();
    private T digested;
    private UUID digest;
    private long runs;
    private Duration slowest = Duration.ZERO;

    CachingRunner(Protocol<T> protocol, Subject subject, Duration timeout) {
        this.protocol = protocol;
        this.subject = subject;
        this.timeout = timeout;
    }

    Protocol<T> protocol() {
        return protocol;
    }

    Duration timeout() {
        return timeout;
    }

    long runs() {
        return runs;
    }

    /** The longest run that was accepted. */
    Duration slowest() {
        return slowest;
    }

    /** The verdict of an earlier run, or null. */
    Verdict known(T test) {
        return verdicts.get(digest(test));
    }

    JudgedRun<T> run(T test) {
        return run(test, timeout);
    }

    JudgedRun<T> run(T test, Duration limit) {
        JudgedRun<T> attempt = JudgedRun.of(protocol, subject, test, limit);
        runs++;
        verdicts.put(digest(test), attempt.verdict());
        if (attempt.verdict() == Verdict.AC && attempt.execution().time().compareTo(slowest) > 0) {
            slowest = attempt.execution().time();
        }
        return attempt;
    }

    /** A case is looked up and then run, so the last digest is kept. */
    private UUID digest(T test) {
        if (test == digested) {
            return digest;
        }
        int[] numbers = protocol.numbers(test);
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * numbers.length);
        bytes.asIntBuffer().put(numbers);
        digested = test;
        digest = UUID.nameUUIDFromBytes(bytes.array());
        return digest;
    }
}
