package org.whowins.tools.stress.program;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The user's wish to stop. Any thread may state it. */
public final class Interruption {
    /** Unwinds the work, up to whoever holds its results so far. */
    public static final class Noticed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final CountDownLatch wish = new CountDownLatch(1);

    public void request() {
        wish.countDown();
    }

    /** Waits so long for the wish, and throws {@link Noticed} if it has come. */
    public void check(Duration patience) {
        try {
            if (wish.await(patience.toNanos(), TimeUnit.NANOSECONDS)) {
                throw new Noticed();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Noticed();
        }
    }
}
