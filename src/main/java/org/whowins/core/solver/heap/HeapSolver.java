package org.whowins.core.solver.heap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Players;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.solver.Solver;

/** Solves whole positions from the values of single heaps. A move wins if it makes the xor of the values 0. */
final class HeapSolver implements Solver {
    /** One heap of a billion can have a hundred million winning moves, so the list has limits. */
    private static final int MOST_LISTED = 1000;

    private static final int MOST_NUMBERS_LISTED = 1_000_000;
    private static final long WORK_FOR_LISTING = 20_000_000;

    private static final String LEAD = "change the heap";

    private final HeapValues values;
    private long work;

    HeapSolver(HeapValues values) {
        this.values = values;
    }

    @Override
    public boolean wins(int[] position, Budget budget) {
        return nimSum(position, budget) != 0;
    }

    @Override
    public OptionalInt grundy(int[] position, Budget budget) {
        return OptionalInt.of(nimSum(position, budget));
    }

    @Override
    public boolean findsWinnersSooner() {
        return false;
    }

    @Override
    public Optional<int[]> winningMove(int[] position, Budget budget) {
        return firstWinning(position, budget).map(move -> move.playedOn(position));
    }

    @Override
    public WinningMoves winningMoves(int[] position, Budget budget) {
        int sum = nimSum(position, budget);
        if (sum == 0) {
            return new WinningMoves(LEAD, List.of(), true);
        }
        int most = Math.max(1, Math.min(MOST_LISTED, MOST_NUMBERS_LISTED / position.length));
        SortedSet<Move> found = new TreeSet<>(Comparator.comparing(Move::to, RowOrder.SMALLEST_FIRST));
        Predicate<HeapMove> list = move -> {
            found.add(new Move(move.playedOn(position), move.toString()));
            return found.size() <= most;
        };
        long workLimit = work + WORK_FOR_LISTING;
        boolean complete = promisingFirst(position, sum).stream()
                .allMatch(heap -> work <= workLimit && offerMoves(heap, values.known(heap) ^ sum, list, budget));
        return new WinningMoves(LEAD, found.stream().limit(most).toList(), complete);
    }

    /** The loser takes the first move on the largest heap that has one. */
    @Override
    public List<String> line(int[] start, Budget budget) {
        List<String> words = new ArrayList<>();
        int[] now = start;
        Optional<HeapMove> next = bestMove(now, budget);
        for (; next.isPresent() && words.size() < Players.MOST_MOVES; next = bestMove(now, budget)) {
            now = next.get().playedOn(now);
            words.add("changes the heap " + next.get());
        }
        return Players.line(words, next.isEmpty(), wins(start, budget));
    }

    @Override
    public boolean isMisere() {
        return false;
    }

    @Override
    public boolean knows(int[] position) {
        return Arrays.stream(position).allMatch(values::knows);
    }

    @Override
    public long work() {
        return work;
    }

    private int nimSum(int[] position, Budget budget) {
        long before = budget.spent();
        try {
            budget.spend(position.length);
            int sum = 0;
            for (int place = position.length - 1; place >= 0; place--) {
                sum ^= values.of(position[place], budget);
            }
            return sum;
        } finally {
            work += budget.spent() - before;
        }
    }

    private Optional<HeapMove> bestMove(int[] position, Budget budget) {
        return firstWinning(position, budget).or(() -> anyMove(position));
    }

    private Optional<HeapMove> anyMove(int[] position) {
        for (int place = position.length - 1; place >= 0; place--) {
            int heap = position[place];
            HeapOptions options = values.options(heap);
            Optional<int[]> first = Stream.concat(
                            options.listed().stream(),
                            options.splits().stream()
                                    .filter(some -> !some.isEmpty())
                                    .map(some -> some.at(1)))
                    .findFirst();
            if (first.isPresent()) {
                return Optional.of(new HeapMove(heap, first.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<HeapMove> firstWinning(int[] position, Budget budget) {
        int sum = nimSum(position, budget);
        List<HeapMove> found = new ArrayList<>();
        Arrays.stream(position)
                .filter(heap -> mustHaveWinningMove(heap, sum))
                .findFirst()
                .ifPresent(heap -> offerMoves(heap, values.known(heap) ^ sum, move -> !found.add(move), budget));
        return found.stream().findFirst();
    }

    /** A heap reaches every value below its own. It may reach greater ones too. */
    private boolean mustHaveWinningMove(int heap, int sum) {
        return (values.known(heap) ^ sum) < values.known(heap);
    }

    private List<Integer> promisingFirst(int[] position, int sum) {
        return Arrays.stream(position)
                .distinct()
                .boxed()
                .sorted(Comparator.comparing(heap -> !mustHaveWinningMove(heap, sum)))
                .toList();
    }

    /** Offers the moves on a heap that leave this value until the taker returns false, and tells whether it never did. */
    private boolean offerMoves(int heap, int value, Predicate<HeapMove> taker, Budget budget) {
        HeapOptions options = values.options(heap);
        spend(options.listed().size() + options.splits().size(), budget);
        Predicate<int[]> take = leaves -> taker.test(new HeapMove(heap, leaves));
        return options.listed().stream()
                        .filter(leaves ->
                                Arrays.stream(leaves).map(values::known).reduce(0, (a, b) -> a ^ b) == value)
                        .allMatch(take)
                && options.splits().stream().allMatch(some -> offerSplits(some, value, take, budget));
    }

    private boolean offerSplits(Splits splits, int value, Predicate<int[]> taker, Budget budget) {
        int patience = values.splitsWorthTrying();
        int lastHit = 0;
        boolean wanted = true;
        int part = 1;
        for (; wanted && part <= splits.lastPart() && part - lastHit <= patience; part++) {
            if ((values.known(part) ^ values.known(splits.total() - part)) == value) {
                lastHit = part;
                wanted = taker.test(splits.at(part));
            }
        }
        spend(part / HeapValues.LOOKS_PER_WORK, budget);
        return wanted;
    }

    private void spend(long more, Budget budget) {
        work += more;
        budget.spend(more);
    }
}
