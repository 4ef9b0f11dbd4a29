package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CallsTest {
    private static final Cell OLD = new Odd();
    private static final Cell NONE = new Odd().next;
    private static final Object[] BOXES = {(byte) 1, (short) 2, 'c', true, false, 5L, 0.5};
    private static final Function<Integer, Integer> SAME = Function.identity();
    private static final Comparator<Integer> BY_THE_JDK = Comparator.comparing(SAME);
    private static final IntStream STREAM = IntStream.empty();
    private static final Step MIXED = (Step & Doubled) number -> number;
    private static int counter;
    private static volatile int shared;
    private static double half = 0.5;

    private enum Side {
        LEFT,
        RIGHT
    }

    private interface Scaled {
        default int scaled(int number) {
            return 3 * number;
        }
    }

    private interface Doubled extends Scaled {
        @Override
        default int scaled(int number) {
            return 2 * number;
        }
    }

    private interface Step extends Serializable, Scaled {
        int of(int number);

        @Override
        String toString();
    }

    private static class Cell implements Scaled {
        int value;
        long total;
        Cell next;

        Cell() {}

        Cell(int value) {
            this.value = value;
        }

        int bump(int by) {
            total += by;
            return value += hidden(by);
        }

        private int hidden(int number) {
            return number + 100;
        }

        static int kind(int number) {
            return 1;
        }

        static int kind(long number) {
            return 2;
        }
    }

    private static final class Odd extends Cell {
        int value = 7;

        @Override
        int bump(int by) {
            return super.bump(by) ^ value--;
        }

        int hidden(int number) {
            return -number;
        }

        @Override
        public int scaled(int number) {
            return super.scaled(number) + value;
        }
    }

    private record Pair(int left, long right) {}

    private static int halvings(int number, int most) {
        return most == 0 || number <= 1 ? 0 : 1 + halvings(number / 2, most - 1);
    }

    private static int depth(int calls) {
        return calls == 0 ? 0 : 1 + depth(calls - 1);
    }

    private static native int elsewhere();

    @Test
    void aCallRunsTheMethodThatTheJvmWould() {
        Snippet.row(w -> {
                    Cell cell = w[0] > 1 ? new Odd() : new Cell(w[2]);
                    Cell twin = w[1] > 1 ? cell : new Cell();
                    return new int[] {
                        cell.bump(w[1]),
                        twin.bump(2),
                        cell.value,
                        (int) cell.total,
                        cell.scaled(w[0]),
                        Odd.kind(1) + 2 * Odd.kind(1L)
                    };
                })
                .isExact();
        Snippet.number(w -> {
                    Cell cell = new Cell();
                    if (w[0] > 1) {
                        cell.value = w[1];
                    }
                    if (w[2] > 1) {
                        cell.next = cell;
                    }
                    return cell.next == null ? cell.value : cell.next.value + 1;
                })
                .isExact();
        Snippet.wide(w -> new Pair(w[0], w[1]).right() + halvings(w[0], 4) + OLD.scaled(w[2]) + OLD.value)
                .isExact();
        Snippet.number(w -> switch (w[0] > 1 ? Side.LEFT : Side.RIGHT) {
                    case LEFT -> 4;
                    case RIGHT -> w[1];
                })
                .isExact();
        Snippet.number(w -> 3 + halvings(w[0], 1) * depth(w.length)).isExact();
    }

    @Test
    void aLambdaIsCalledWithWhatItHasCaptured() {
        Snippet.number(w -> {
                    Step step = number -> number - w[1];
                    w[1]++;
                    return step.of(w[0]) + step.scaled(2);
                })
                .isExact();
        Snippet.number(w -> {
                    Function<Integer, Cell> make = Cell::new;
                    BiFunction<Cell, Integer, Integer> bump = Cell::bump;
                    return bump.apply(make.apply(w[0]), w[1]);
                })
                .isExact();
        Snippet.wide(w -> {
                    Function<Integer, Long> wide = number -> (long) number;
                    IntConsumer drop = new Cell()::bump;
                    drop.accept(1);
                    return wide.apply(w[0]);
                })
                .isExact();
        int three = OLD.scaled(0) - 4;
        Integer boxed = three;
        Step bound = OLD::scaled;
        Step own = number -> number + three + hashless() + boxed;
        Snippet.number(w -> bound.of(w[0]) * three + own.of(w[1]) + boxed).isExact();
    }

    private int hashless() {
        return 11;
    }

    @Test
    void aThrowAndTheUseOfNullAreFaults() {
        Snippet.number(w -> {
                    if (w[0] > 1) {
                        throw new IllegalStateException("at " + w[0]);
                    }
                    return 1;
                })
                .isExact()
                .faults("it throws IllegalStateException", 2);
        Snippet.number(w -> (w[0] > 1 ? NONE : OLD).value).isExact();
        Snippet.number(w -> (w[0] > 1 ? NONE : OLD).scaled(1)).isExact();
        Snippet.truth(w -> Objects.requireNonNull(w[0] > 1 ? NONE : OLD) != null)
                .isExact();
        Snippet.number(w -> {
                    try {
                        return 6 / w[0];
                    } catch (ArithmeticException zero) {
                        return 0;
                    }
                })
                .faults("it divides by zero", 0);
    }

    @Test
    void aLambdaIsReadOnlyWithOneInterface() {
        assertEquals(10, MIXED.scaled(5));
        String why = "a lambda has several interfaces";
        Snippet.number(w -> MIXED.scaled(w[0])).isRefused(why);
        Snippet.number(w -> ((Step & Doubled) number -> number).scaled(w[0])).isRefused(why);
    }

    @Test
    void identityIsReadOnlyWhereTheJdkSharesNothing() {
        Snippet.truth(w -> (w[0] > 1 ? OLD : new Cell()) == OLD).isExact();
        Snippet.truth(w -> {
                    Object none = NONE;
                    return none == BOXES[0] || BOXES[0] == none;
                })
                .isExact();
        String why = "== is read on numbers, arrays and the game's own objects only";
        Snippet.truth(w -> Integer.valueOf(w[0]) == Integer.valueOf(w[1])).isRefused(why);
        Snippet.truth(w -> List.of() == List.of()).isRefused(why);
        Snippet.truth(w -> IntStream.empty().max() == IntStream.empty().max()).isRefused(why);
    }

    @Test
    void anOlderObjectGivesItsNumbersAndIsNeverChanged() {
        assertEquals(
                List.of("1", "2", "99", "1", "0", "5"),
                Stream.of(BOXES)
                        .limit(6)
                        .map(box -> LiveObjects.value(box, true).number().toString())
                        .toList());
        assertEquals(
                List.of(false, true, true),
                Stream.of(
                                Snippet.truth(w -> OLD == NONE),
                                Snippet.number(w -> counter),
                                Snippet.truth(w -> BOXES[0] == null))
                        .map(snippet -> snippet.reading().readsState())
                        .toList());
        assertEquals(
                Set.of(new Value.Live(OLD), new Value.Live(BOXES)), Set.of(new Value.Live(BOXES), new Value.Live(OLD)));
        assertNotEquals(new Value.Live(new ArrayList<>()), new Value.Live(new ArrayList<>()));
        Snippet.number(w -> counter++).isRefused("it changes a static field");
        Snippet.number(w -> OLD.bump(1)).isRefused("it changes an object that is older than the call");
        Snippet.number(w -> shared).isRefused("the field shared is not read");
        Snippet.truth(w -> System.out == null).isRefused("the field out is not read");
        Snippet.number(w -> (int) half).isRefused("floating point is not read");
        Snippet.truth(w -> BOXES[6] == null).isRefused("floating point is not read");
    }

    @Test
    void whatHasNoCodeIsRefused() {
        Snippet.number(w -> new Cell().hashCode()).isRefused("Object.hashCode is not read");
        Snippet.number(w -> new Pair(1, 2).hashCode()).isRefused("hashCode is not read");
        Snippet.number(w -> Side.LEFT.compareTo(Side.RIGHT)).isRefused("Side.compareTo is not read");
        Snippet.truth(w -> ((Step) number -> 1).toString() == null).isRefused("Step.toString is not read");
        Snippet.truth(w -> ((IntPredicate) number -> true).negate() == null)
                .isRefused("IntPredicate.negate is not read");
        Snippet.number(w -> SAME.apply(1)).isRefused("Function.apply is not read");
        Snippet.number(w -> BY_THE_JDK.compare(1, 2)).isRefused("a function that the JDK has made is not read");
        Snippet.number(w -> elsewhere()).isRefused("elsewhere has no body");
        Snippet.number(w -> depth(w[0])).isRefused("as in a recursion that depends on the position");
        Snippet.truth(w -> OLD instanceof Odd).isRefused("instanceof is not read");
        Snippet.number(w -> {
                    synchronized (OLD) {
                        return 1;
                    }
                })
                .isRefused("synchronized is not read");
    }

    @Test
    void aCastThatMayFailIsRefused() {
        Snippet.number(w -> ((Odd) OLD).value).isExact();
        Snippet.number(w -> ((Odd) new Cell()).value).isRefused("a cast may fail");
        Snippet.number(w -> (Integer) BOXES[5]).isRefused("a cast may fail");
        Snippet.truth(w -> (Cell) (Scaled) (Step) (number -> 1) == null).isRefused("a cast may fail");
        Snippet.number(w -> Stream.of(1).collect(Collectors.toList()).size()).isExact();
    }

    @Test
    void theJdksOwnObjectsAreNoModels() {
        Snippet.number(w -> STREAM.sum()).isRefused("a cast may fail");
        Snippet.number(w -> EnumSet.of(Side.LEFT).size()).isRefused("EnumSet is not read");
        Snippet.truth(w -> (Cell) (Object) IntStream.empty() == null).isRefused("a cast may fail");
    }

    @Test
    void aCapturedBoxStaysABox() {
        Integer boxed = OLD.value + 3;
        int plain = boxed;
        Snippet.truth(w -> boxed.equals(w[0])).isExact();
        Snippet.number(w -> boxed.equals(w[0]) ? hashless() : w[1] > 1 ? plain : w[2])
                .isExact();
    }
}
