package org.whowins.tools.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class InOrderTest {
    @Test
    void aJobThatEndsLastStillComesFirst() throws IOException {
        CountDownLatch secondRan = new CountDownLatch(1);
        AtomicInteger read = new AtomicInteger();
        InOrder.Source<String> source = () -> switch (read.getAndIncrement()) {
            case 0 ->
                new InOrder.Job<>(1, () -> {
                    secondRan.await();
                    return "first";
                });
            case 1 ->
                new InOrder.Job<>(1, () -> {
                    secondRan.countDown();
                    return "second";
                });
            default -> null;
        };
        try (InOrder<String> results = new InOrder<>(source, 2)) {
            assertEquals("first", results.next());
            assertEquals("second", results.next());
            assertNull(results.next());
        }
    }

    @Test
    void anEndlessSourceIsReadOnlyAWindowAhead() throws IOException {
        AtomicInteger read = new AtomicInteger();
        InOrder.Source<Integer> source = () -> {
            int number = read.getAndIncrement();
            return new InOrder.Job<>(64, () -> number);
        };
        try (InOrder<Integer> results = new InOrder<>(source, 2)) {
            for (int number = 0; number < 2000; number++) {
                assertEquals(number, results.next());
                assertTrue(read.get() <= number + 18, read::toString);
            }
        }
    }
}
