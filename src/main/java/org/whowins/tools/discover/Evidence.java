package org.whowins.tools.discover;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.tools.user.NumberRow;

/**
 * The solved positions that a guess was not fitted to. A guess that is not proved is believed only if it is right on many of
 * them for each of its symbols, and some of those must be larger, and longer, than all that it was fitted to.
 */
final class Evidence {
    /** Where most positions are won, a false guess is right on most of them, so one says little. */
    private static final int POSITIONS_PER_SYMBOL = 8;

    private static final int LARGER_PER_SYMBOL = 2;
    private static final int LONGER_PER_SYMBOL = 2;

    /** So many random rows look for a starting position of a kind, before the game is taken to have none. */
    private static final int DRAWS = 20_000;

    /** A game with no more rows than this may have been solved whole. */
    private static final int FEW_ROWS = 200_000;

    private final RowSpace space;
    private final Set<NumberRow> fitted = new HashSet<>();
    private final Set<NumberRow> others = new HashSet<>();
    private final int repairs;

    /** For each length, how far the box's numbers are from the least. */
    private final TreeMap<Integer, Long> farthest = new TreeMap<>();

    Evidence(RowSpace space, Examples examples) {
        this.space = space;
        repairs = examples.learnt().size();
        examples.box().forEach(one -> farthest.merge(one.row().length, space.distance(one.row()), Math::max));
        Stream.concat(examples.box().stream(), examples.learnt().stream())
                .forEach(one -> fitted.add(NumberRow.of(one.row())));
        examples.withheld().forEach(one -> add(NumberRow.of(one.row())));
    }

    /** A position on which the guess was compared with the solver. */
    void add(NumberRow position) {
        if (!fitted.contains(position)) {
            others.add(position);
        }
    }

    /** Those that count as evidence. Where no position is left unsolved, all do. */
    long positions() {
        return isEveryPosition() ? solved() : others.size();
    }

    /** @param range the sizes of the positions, in words */
    String words(String range) {
        return isEveryPosition()
                ? "The solver agrees with this on every starting position: there are " + Counts.of(solved()) + "."
                : "This is a guess that survived " + Counts.of(others.size(), "position")
                        + " to which it was not fitted, up to " + range;
    }

    /** With those that the guess was fitted to. */
    long solved() {
        return fitted.size() + others.size();
    }

    /** What is lacking for a guess of this cost, in words. Each position that was learnt on the way counts as a symbol. */
    Optional<String> shortfall(int cost) {
        if (isEveryPosition()) {
            return Optional.empty();
        }
        int symbols = Math.max(1, cost) + repairs;
        return lack(symbols * POSITIONS_PER_SYMBOL, any -> true, "that it was not fitted to")
                .or(() -> lack(symbols * LARGER_PER_SYMBOL, this::isLarger, "with larger numbers than it was fitted to")
                        .filter(words -> hasStart(this::isLarger)))
                .or(() -> lack(symbols * LONGER_PER_SYMBOL, this::isLonger, "with more numbers than it was fitted to")
                        .filter(words -> hasStart(this::isLonger)));
    }

    private Optional<String> lack(int needed, Predicate<int[]> kind, String words) {
        long found = others.stream()
                .map(NumberRow::toArray)
                .filter(kind)
                .limit(needed)
                .count();
        return found == needed
                ? Optional.empty()
                : Optional.of("it would need " + Counts.of(needed, "solved position") + " " + words
                        + ", and the solver reached " + Counts.of(found));
    }

    private boolean isLarger(int[] row) {
        return space.distance(row) > farthest.getOrDefault(row.length, Long.MAX_VALUE);
    }

    private boolean isLonger(int[] row) {
        return row.length > farthest.lastKey();
    }

    /** It looks at rows up to twice as long and as large as the fitted ones. */
    private boolean hasStart(Predicate<int[]> kind) {
        Random random = new Random(1);
        int longest = Math.min(space.longest(), 2 * farthest.lastKey() + 2);
        RowSpace near = space.within(2 * Collections.max(farthest.values()) + 2);
        return Stream.generate(
                        () -> new RowDraw(random, List.of(), near).row(random.nextInt(space.shortest(), longest + 1)))
                .limit(DRAWS)
                .anyMatch(kind.and(space::contains));
    }

    /** Whether the game has no starting position beside the solved ones. */
    private boolean isEveryPosition() {
        return space.longest() <= Integer.SIZE
                && space.count() <= FEW_ROWS
                && space.rows().map(NumberRow::of).allMatch(row -> fitted.contains(row) || others.contains(row));
    }
}
