package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The reader reads the models and never runs them. Here they run, beside the JDK, so that a fault is told from one of the reader. */
@ExtendWith(RunningModels.class)
class ModelsTest {
    private static final int[] EDGES = {Integer.MIN_VALUE, -5, -1, 0, 1, 2, 6, 1 << 30, Integer.MAX_VALUE};
    private static final int[][] ROWS = {{}, {4}, {3, 0, 3, -1, 2}, {-2, 1, 1, 1, 3, 3}, {2, 1, 0, 5, 1, 9}};
    private static final IntPredicate POSITIVE = number -> number > 0;

    private static Object outcome(Supplier<Object> code) {
        try {
            Object result = code.get();
            Object row = result instanceof Flow flow
                    ? StreamResults.toArray(flow)
                    : result instanceof IntStream stream ? stream.toArray() : result;
            return row instanceof int[] numbers ? Arrays.toString(numbers) : row;
        } catch (RuntimeException thrown) {
            return "a throw";
        }
    }

    private static void assertAgree(Supplier<Object> jdk, Supplier<Object> model) {
        assertEquals(outcome(jdk), outcome(model));
    }

    /** Also where the stream is stopped at its first element, or within a longer one. */
    private static void assertStep(UnaryOperator<IntStream> jdk, UnaryOperator<Flow> model) {
        for (int[] row : ROWS) {
            Supplier<IntStream> stream = () -> jdk.apply(Arrays.stream(row));
            Supplier<Flow> flow = () -> model.apply(StreamModels.stream(row));
            assertAgree(
                    () -> IntStream.concat(stream.get(), IntStream.of(7)),
                    () -> StreamModels.concat(flow.get(), StreamModels.of(7)));
            assertAgree(
                    () -> stream.get().findFirst().orElse(-9),
                    () -> StreamResults.orElse(StreamResults.findFirst(flow.get()), -9));
            assertAgree(() -> stream.get().anyMatch(POSITIVE), () -> StreamResults.anyMatch(flow.get(), POSITIVE));
        }
    }

    @Test
    void numbers() {
        for (int a : EDGES) {
            assertEquals(
                    List.of(
                            Math.abs(a),
                            Integer.signum(a),
                            Integer.bitCount(a),
                            Integer.lowestOneBit(a),
                            Integer.highestOneBit(a),
                            Integer.numberOfLeadingZeros(a),
                            Integer.numberOfTrailingZeros(a)),
                    List.of(
                            NumberModels.abs(a),
                            NumberModels.signum(a),
                            NumberModels.bitCount(a),
                            NumberModels.lowestOneBit(a),
                            NumberModels.highestOneBit(a),
                            NumberModels.numberOfLeadingZeros(a),
                            NumberModels.numberOfTrailingZeros(a)));
            for (long b : new long[] {a - 1L, a, a + 1L}) {
                assertEquals(Math.abs(b), NumberModels.abs(b));
                assertEquals(Long.compare(a, b), NumberModels.compare(a, b));
                assertAgree(() -> Math.toIntExact(b), () -> NumberModels.toIntExact(b));
            }
        }
    }

    @Test
    void arrays() {
        for (int[] row : ROWS) {
            IntStream.range(-3, 10).forEach(at -> {
                assertEquals(Arrays.binarySearch(row, at), ArrayModels.binarySearch(row, at));
                assertAgree(() -> Arrays.copyOf(row, at), () -> ArrayModels.copyOf(row, at));
                assertAgree(() -> Arrays.copyOfRange(row, at, 5), () -> ArrayModels.copyOfRange(row, at, 5));
                assertEquals(
                        outcome(() -> Arrays.stream(row, at, 5).findFirst().isPresent()),
                        outcome(() ->
                                StreamResults.isPresent(StreamResults.findFirst(StreamModels.stream(row, at, 5)))));
            });
            Stream.of(ROWS).forEach(other -> assertEquals(Arrays.equals(row, other), ArrayModels.equal(row, other)));
        }
        int[] squares = new int[3];
        ArrayModels.setAll(squares, (IntUnaryOperator) at -> at * at);
        assertArrayEquals(new int[] {0, 1, 4}, squares);
    }

    @Test
    void lists() {
        List<Object> list = new ArrayList<>(ListModels.emptyList());
        assertTrue(ListModels.isEmpty(list));
        assertThrows(NoSuchElementException.class, ListModels.iterator(list)::next);
        ListModels.forEach(ListModels.singletonList(4), (Consumer<Object>) list::add);
        StreamResults.forEach(StreamModels.of((Object) 5), (Consumer<Object>) list::add);
        assertEquals(
                List.of(4, 5, false),
                List.of(ListModels.get(list, 0), ListModels.get(list, 1), ListModels.isEmpty(list)));
        Iterator<Object> stale = ListModels.iterator(list);
        assertEquals(List.of(4, 5), List.of(stale.next(), stale.next()));
        list.add(6);
        assertThrows(ConcurrentModificationException.class, stale::hasNext);
    }

    @Test
    void sourcesOfStreams() {
        assertStep(any -> IntStream.rangeClosed(-1, 2), any -> StreamModels.rangeClosed(-1, 2));
        assertStep(any -> IntStream.of(0, 4, 5), any -> StreamModels.stream(List.<Object>of(0, 4, 5)));
        assertStep(any -> IntStream.of(4, 5), any -> StreamModels.stream(new Object[] {4, 5}));
        assertStep(any -> IntStream.of(4), any -> StreamModels.of(4));
        assertStep(any -> IntStream.of(4), any -> StreamModels.of((Object) 4));
        assertStep(
                stream -> IntStream.concat(IntStream.empty(), stream),
                flow -> StreamModels.concat(StreamModels.empty(), flow));
        Flow used = StreamModels.empty();
        StreamModels.boxed(used);
        assertThrows(IllegalStateException.class, () -> StreamResults.count(used));
    }

    @Test
    void stepsOfStreams() {
        IntPredicate small = number -> number < 3;
        assertStep(stream -> stream.filter(POSITIVE), flow -> StreamModels.filter(StreamModels.boxed(flow), POSITIVE));
        assertStep(
                stream -> stream.takeWhile(small).takeWhile(POSITIVE),
                flow -> StreamModels.takeWhile(StreamModels.takeWhile(flow, small), POSITIVE));
        assertStep(IntStream::distinct, StreamModels::distinct);
        assertStep(IntStream::sorted, StreamModels::sorted);
        assertStep(
                stream -> stream.flatMap(end -> IntStream.range(0, end)),
                flow -> StreamModels.flatMap(flow, (IntFunction<Flow>) end -> StreamModels.range(0, end)));
        Flow failsLater = StreamModels.map(StreamModels.range(-1, 1), (IntUnaryOperator) number -> 1 / number);
        assertThrows(
                ArithmeticException.class,
                () -> StreamResults.findFirst(StreamModels.concat(failsLater, StreamModels.empty())));
    }

    @Test
    void resultsOfStreams() {
        for (int[] row : ROWS) {
            Supplier<IntStream> stream = () -> Arrays.stream(row);
            Supplier<Flow> flow = () -> StreamModels.stream(row);
            assertEquals(stream.get().sum(), StreamResults.sum(flow.get()));
            assertEquals(stream.get().asLongStream().sum(), StreamResults.longSum(StreamModels.asLongs(flow.get())));
            assertEquals(stream.get().count(), StreamResults.count(flow.get()));
            assertAgree(() -> stream.get().min().getAsInt(), () -> StreamResults.get(StreamResults.min(flow.get())));
            assertAgree(() -> stream.get().max().getAsInt(), () -> StreamResults.get(StreamResults.max(flow.get())));
            assertEquals(stream.get().allMatch(POSITIVE), StreamResults.allMatch(flow.get(), POSITIVE));
            assertEquals(stream.get().noneMatch(POSITIVE), StreamResults.noneMatch(flow.get(), POSITIVE));
            assertEquals(
                    stream.get().boxed().collect(Collectors.toSet()),
                    StreamResults.collect(flow.get(), StreamResults.intoSet()));
        }
    }
}
