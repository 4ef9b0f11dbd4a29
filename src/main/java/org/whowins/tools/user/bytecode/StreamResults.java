package org.whowins.tools.user.bytecode;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;

/** The steps that end a stream. */
final class StreamResults {
    @StandsFor(OptionalInt.class)
    private static final class Maybe {
        private boolean present;
        private int value;
    }

    @StandsFor(Collector.class)
    private record Gathering(boolean intoSet) {}

    private StreamResults() {}

    @Models({"IntStream.forEach(_)", "LongStream.forEach(_)", "Stream.forEach(_)"})
    static void forEach(Flow flow, Object action) {
        flow.each(element -> Natives.call(action, element));
    }

    @Models("Collectors.toList()")
    static Gathering intoList() {
        return new Gathering(false);
    }

    @Models("Collectors.toSet()")
    static Gathering intoSet() {
        return new Gathering(true);
    }

    @Models("Stream.collect(_)")
    static Collection<Object> collect(Flow flow, Gathering gathering) {
        Collection<Object> all = gathering.intoSet ? new HashSet<>() : new ArrayList<>();
        flow.each(all::add);
        return all;
    }

    @Models("Stream.toList()")
    static List<Object> toList(Flow flow) {
        return List.copyOf(collect(flow, intoList()));
    }

    @Models("IntStream.toArray()")
    static int[] toArray(Flow flow) {
        return Natives.numbers(toList(flow));
    }

    @Models("IntStream.reduce(int,_)")
    static int reduce(Flow flow, int first, Object operator) {
        int[] result = {first};
        flow.each(element -> result[0] = (Integer) Natives.pure(operator, result[0], element));
        return result[0];
    }

    @Models("LongStream.reduce(long,_)")
    static long reduce(Flow flow, long first, Object operator) {
        long[] result = {first};
        flow.each(element -> result[0] = (Long) Natives.pure(operator, result[0], element));
        return result[0];
    }

    @Models("IntStream.sum()")
    static int sum(Flow flow) {
        return reduce(flow, 0, (IntBinaryOperator) Integer::sum);
    }

    @Models("LongStream.sum()")
    static long longSum(Flow flow) {
        return reduce(flow, 0L, (LongBinaryOperator) Long::sum);
    }

    @Models({"IntStream.count()", "LongStream.count()", "Stream.count()"})
    static long count(Flow flow) {
        return longSum(StreamModels.map(flow, (ToLongFunction<Object>) element -> 1));
    }

    @Models("IntStream.min()")
    static Maybe min(Flow flow) {
        return extreme(flow, Integer.MAX_VALUE, Math::min);
    }

    @Models("IntStream.max()")
    static Maybe max(Flow flow) {
        return extreme(flow, Integer.MIN_VALUE, Math::max);
    }

    private static Maybe extreme(Flow flow, int neutral, IntBinaryOperator better) {
        Maybe best = new Maybe();
        best.value = neutral;
        flow.each(element -> {
            best.present = true;
            best.value = better.applyAsInt(best.value, (Integer) element);
        });
        return best;
    }

    @Models("IntStream.findFirst()")
    static Maybe findFirst(Flow flow) {
        Maybe first = new Maybe();
        flow.take().feed(element -> {
            first.present = true;
            first.value = (Integer) element;
            return Flow.ENOUGH;
        });
        return first;
    }

    @Models({"OptionalInt.getAsInt()", "OptionalInt.orElseThrow()"})
    static int get(Maybe maybe) {
        if (!maybe.present) {
            throw new NoSuchElementException();
        }
        return maybe.value;
    }

    @Models("OptionalInt.orElse(int)")
    static int orElse(Maybe maybe, int otherwise) {
        return maybe.present ? maybe.value : otherwise;
    }

    @Models("OptionalInt.isPresent()")
    static boolean isPresent(Maybe maybe) {
        return maybe.present;
    }

    @Models({"IntStream.anyMatch(_)", "LongStream.anyMatch(_)", "Stream.anyMatch(_)"})
    static boolean anyMatch(Flow flow, Object test) {
        return StreamModels.filter(flow, test).take().feed(element -> Flow.ENOUGH) != Flow.MORE;
    }

    @Models({"IntStream.noneMatch(_)", "LongStream.noneMatch(_)", "Stream.noneMatch(_)"})
    static boolean noneMatch(Flow flow, Object test) {
        return !anyMatch(flow, test);
    }

    @Models({"IntStream.allMatch(_)", "LongStream.allMatch(_)", "Stream.allMatch(_)"})
    static boolean allMatch(Flow flow, Object test) {
        return noneMatch(flow, (Predicate<Object>) element -> !(Boolean) Natives.pure(test, element));
    }
}
