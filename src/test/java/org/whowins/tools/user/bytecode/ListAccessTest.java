package org.whowins.tools.user.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ListAccessTest {
    private static final List<Integer> TAKES = List.of(1, 3, 4);
    private static final Set<Integer> BANNED = Set.of(2, 5, 70);
    private static final List<Integer> OPEN = new ArrayList<>(TAKES);
    private static final Set<Integer> ORDERED = new TreeSet<>(TAKES);

    private static List<Integer> positive(int[] w) {
        List<Integer> kept = new ArrayList<>(w[0]);
        for (int number : w) {
            if (number > 1) {
                kept.add(number);
            }
        }
        return kept;
    }

    private static List<Integer> upTo(int end) {
        return IntStream.range(0, end).boxed().toList();
    }

    @Test
    void aListHoldsWhatEachPathHasAdded() {
        Snippet.number(w -> positive(w).size()
                        + 10 * positive(w).get(1)
                        + (positive(w).contains(3) ? 1000 : 0))
                .isExact();
        Snippet.adding((next, w) -> {
                    List<int[]> other = w[0] > 1 ? next : new LinkedList<>();
                    if (w[1] > 1) {
                        other.add(w);
                    } else {
                        next.add(new int[0]);
                    }
                    w[2] = 4;
                })
                .isExact();
        Snippet.adding((next, w) -> {
                    if (w[0] > 0) {
                        next.add(w);
                        if (w[0] <= 0) {
                            next.add(new int[2]);
                        }
                    }
                })
                .reads("w0 > 0 -> [w0]");
        Snippet.number(w -> {
                    List<Integer> all = new ArrayList<>(TAKES);
                    return (all.addAll(positive(w)) ? 100 : 0) + all.size();
                })
                .isExact();
        Snippet.number(w -> {
                    int sum = 0;
                    for (int number : positive(w)) {
                        sum = 2 * sum + number;
                    }
                    return sum;
                })
                .isExact();
    }

    @Test
    void addingNothingStillOutdatesAnIterator() {
        Snippet.number(w -> {
                    List<Integer> all = new ArrayList<>(TAKES);
                    for (int take : all) {
                        if (take == w[0]) {
                            all.addAll(List.of());
                        }
                    }
                    return all.size();
                })
                .isExact()
                .faults("it throws ConcurrentModificationException", 3);
        Snippet.number(w -> {
                    List<Integer> all = new ArrayList<>(TAKES);
                    all.stream().filter(take -> take == w[0]).forEach(take -> all.addAll(List.of()));
                    return all.size();
                })
                .isExact()
                .faults("it throws ConcurrentModificationException", 4);
        Snippet.number(w -> {
                    List<Integer> all = new ArrayList<>(TAKES);
                    List<Integer> other = new ArrayList<>();
                    all.forEach(take -> other.addAll(List.of()));
                    all.addAll(other);
                    return all.iterator().next();
                })
                .isExact();
    }

    @Test
    void aSetHoldsEachNumberOnce() {
        Snippet.number(w -> {
                    Set<Integer> seen = new HashSet<>(List.of(w[0], w[1]));
                    return (seen.add(w[2]) ? 10 : 0) + (seen.addAll(Set.of(1)) ? 20 : 0) + seen.size();
                })
                .isExact();
        Snippet.truth(w -> Set.of(w[0], 3, w[1]).contains(w[2])
                        || List.of(w[0], w[0]).isEmpty()
                        || BANNED.contains(w[2]))
                .isExact();
        Snippet.number(w -> BANNED.iterator().next()).isExact();
        Snippet.number(w -> Set.of(1, 2).iterator().next()).isRefused("the order of a set is not known");
        Snippet.number(w -> new ArrayList<>(Set.of(1, 2)).size()).isRefused("the order of a set is not known");
        Snippet.number(w -> Set.copyOf(TAKES).size()).isRefused("Set.copyOf is not read");
        Snippet.number(w -> Set.of(w, w.clone()).size()).isRefused("only numbers are compared with equals");
        Snippet.truth(w -> List.of(w).contains(w)).isRefused("only numbers are looked up in a collection");
    }

    @Test
    void aViewOfAnArrayFreezesIt() {
        Snippet.number(w -> Arrays.asList(w[0], w[1]).get(1)
                        + List.of(new Integer[] {w[2]}).get(0)
                        + List.copyOf(TAKES).get(2))
                .isExact();
        Snippet.number(w -> {
                    Integer[] v = {1};
                    List<Integer> view = w[0] > 0 ? Arrays.asList(v) : TAKES;
                    v[0] = 2;
                    return view.get(0);
                })
                .isRefused("it changes an array behind Arrays.asList");
        for (int side : new int[] {0, 1}) {
            Snippet.number(w -> {
                        Integer[] v = {1};
                        if (w[0] > 0 == (side == 0)) {
                            Arrays.asList(v);
                        }
                        v[0] = 2;
                        return 0;
                    })
                    .isRefused("it changes an array behind Arrays.asList");
        }
    }

    @Test
    void otherCollectionsAndChangesAreRefused() {
        Snippet.truth(w -> List.of(1).add(2)).isRefused("it adds to a collection that cannot grow");
        Snippet.truth(w -> OPEN.add(2)).isRefused("it changes an object that is older than the call");
        Snippet.number(w -> positive(w).remove(0)).isRefused("List.remove is not read");
        Snippet.number(w -> ORDERED.size()).isRefused("java.util.TreeSet is not read");
        Snippet.number(w -> new ArrayDeque<Integer>().size()).isRefused("new ArrayDeque is not read");
        Snippet.number(w -> new ArrayList<Integer>(null).size()).isRefused("this collection is not read");
        Snippet.number(w -> upTo(w[0]).size()).isRefusedAtAnyLength("it looks into a list that a long loop filled");
        Snippet.truth(w -> new ArrayList<Integer>().addAll(upTo(w[0]))).isRefused("a value here is not known");
        Snippet.number(w ->
                        IntStream.range(0, 8).filter(at -> w[0] % (at + 2) == 0).toArray().length)
                .isRefused("a list has too many possible shapes");
        Snippet.number(w -> IntStream.range(0, w[0]).filter(k -> k % 2 == 1).toArray().length)
                .isRefused("it makes an array of some of the numbers of a long range");
    }

    @Test
    void aStreamBecomesARowOfAnyLength() {
        Snippet.row(w -> Arrays.stream(w).map(number -> number - 1).toArray())
                .isExact()
                .isExactAtAnyLength()
                .readsAtAnyLength("[n, w[j] - 1]");
        Snippet.row(w -> Arrays.stream(w, 1, w.length)
                        .filter(number -> number > 1)
                        .toArray())
                .isExact()
                .isExactAtAnyLength();
        Snippet.row(w -> IntStream.rangeClosed(w[0], w[1]).toArray()).isExact();
        Snippet.row(w -> Arrays.stream(w).distinct().sorted().toArray()).isExact();
        Snippet.number(w -> Arrays.stream(w).filter(number -> number > 1).max().orElse(-9)
                        + Arrays.stream(w).sum())
                .isExact()
                .isExactAtAnyLength();
        Snippet.truth(w -> Arrays.stream(w).allMatch(number -> number > 0)).isExactAtAnyLength();
        Snippet.wide(w -> Arrays.stream(w).asLongStream().reduce(1L << 40, (p, q) -> p ^ q))
                .isExactAtAnyLength();
    }

    @Test
    void aFilterDoesNotStretchARangeBeyondTheInts() {
        Snippet.number(w -> IntStream.range(Integer.MIN_VALUE, Integer.MIN_VALUE + 20 + w[1] % 2)
                        .filter(k -> k >= Integer.MIN_VALUE + (long) w[0])
                        .toArray()
                        .length)
                .isExactAt(-2, 0)
                .isExactAt(3, 1);
    }

    @Test
    void whereTheJdkMayRunAheadAnActionMustLeaveAloneWhatTheStepsRead() {
        String why = "a stream's action changes what its steps look at";
        Snippet.adding((next, w) -> IntStream.range(0, 2)
                        .filter(at -> w[at] > 0)
                        .sorted()
                        .forEach(at -> {
                            w[1] = 0;
                            next.add(new int[] {at});
                        }))
                .isRefused(why);
        Snippet.adding((next, w) -> IntStream.concat(
                                IntStream.of(0).flatMap(any -> Arrays.stream(w)), IntStream.empty())
                        .takeWhile(number -> true)
                        .forEach(number -> w[1] += number))
                .isRefused(why);
        Snippet.adding((next, w) -> {
                    List<int[][]> holder = List.<int[][]>of(new int[][] {w});
                    IntStream.of(0)
                            .flatMap(any -> IntStream.range(0, 2).map(at -> holder.get(0)[0][at]))
                            .forEach(number -> w[1] += number);
                })
                .isRefused(why);
        Snippet.adding((next, w) -> IntStream.concat(Arrays.stream(w).sorted(), IntStream.of(4))
                        .forEach(number -> next.add(new int[] {number})))
                .isExact();
        Snippet.row(w -> {
                    Arrays.stream(w).filter(number -> number > w[2]).forEach(number -> w[1] += number);
                    return w;
                })
                .isExact();
    }

    @Test
    void aStreamsStepMustBeAPlainFunction() {
        Snippet.wide(w -> Arrays.stream(w).map(number -> w[0]++).count())
                .isRefused("a stream's step has a side effect");
        Snippet.number(w -> Arrays.stream(w).map(null).sum()).isRefused("null is handed to the JDK");
        Snippet.number(w -> Arrays.stream(w).map((Doubling) () -> 1).sum())
                .isRefused("a stream's step has an interface that is not the JDK's");
        Snippet.number(w -> Arrays.stream(w)
                        .map(new Doubling() {
                            @Override
                            public int unused() {
                                return 0;
                            }
                        })
                        .sum())
                .isRefused("only as a lambda or a method reference");
    }

    private interface Doubling extends IntUnaryOperator {
        int unused();

        @Override
        default int applyAsInt(int number) {
            return 2 * number;
        }
    }

    @Test
    void onlyWhatCanChangeCountsAsState() {
        assertEquals(
                List.of(false, true),
                Stream.of(Snippet.number(w -> TAKES.size()), Snippet.number(w -> OPEN.size()))
                        .map(snippet -> snippet.reading().readsState())
                        .toList());
    }

    @Test
    void anIntAndALongAreNeverEqual() {
        Snippet.truth(w -> TAKES.contains(w[0] > 1 ? (Object) w[1] : (Object) 1L))
                .isExact();
    }
}
