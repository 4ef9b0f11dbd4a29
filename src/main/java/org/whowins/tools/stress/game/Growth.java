package org.whowins.tools.stress.game;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;

/**
 * Makes large positions with a chosen winner. Large lost positions are too rare to be drawn, and their moves too many to be listed.
 * So a small one is doubled again and again, and nudged each time until it is lost once more. That asks the referee a thousand
 * times, so a long list is made from a short one instead.
 */
record Growth(Referee<?> referee, List<Integer> hints) {
    private static final int LARGEST_SEED = 31;
    private static final int NUDGES = 80;

    /** The first nudges keep the length, and later ones may add a number. */
    private static final int NUDGES_OF_ONE_LENGTH = 20;

    /** A nudge may go one further after every so many. */
    private static final int NUDGES_OF_ONE_WIDTH = 8;

    /** Many games are lost where the xor is 0, which no small step would reach. */
    private static final int ONE_XOR_IN = 6;

    private static final int LONGEST_DOUBLED = 200;
    private static final int LONGEST_CORE = 8;

    /** The nudges of one row stop when they have shown the referee so many numbers. */
    private static final int NUMBERS_NUDGED = 200_000;

    private static final int FEWEST_NUDGES = 3;

    /** It has the wanted winner only if the nudges found one. */
    int[] grown(Random random, int length, int doublings, boolean won) {
        RowSpace space = referee.space();
        if (won && random.nextBoolean()) {
            // Most positions are won, so a plain draw will do.
            return drawn(random, length, doublings);
        }
        if (length > LONGEST_DOUBLED) {
            return lengthened(random, length, doublings, won);
        }
        int[] seed = new RowDraw(random, hints, space.within(2 + random.nextInt(LARGEST_SEED - 1))).row(length);
        int[] row = nudged(seed, won, random).orElse(seed);
        // Large numbers matter beside small parameters as much as beside large ones.
        int withParameters =
                space.firstOther() == 0 || random.nextBoolean() ? doublings : random.nextInt(doublings + 1);
        for (int step = 0; step < doublings && !isAtTheBound(row); step++) {
            int[] doubled = doubled(row, step < withParameters, random);
            if (isAtTheBound(doubled) && step > 0) {
                break;
            }
            row = nudged(doubled, won, random).orElse(row);
        }
        return row;
    }

    private int[] drawn(Random random, int length, int doublings) {
        RowSpace space = referee.space();
        return new ConditionEdge(space).fitted(new RowDraw(random, hints, space.within(4L << doublings)).row(length));
    }

    /** Two equal numbers seldom change the winner, since a move on one can be copied on the other. So a short row is filled up with pairs. */
    private int[] lengthened(Random random, int length, int doublings, boolean won) {
        int[] drawn = drawn(random, length, doublings);
        return nudged(drawn, won, random)
                .or(() -> nudged(withPairs(core(random, doublings, won), drawn), won, random))
                .orElse(drawn);
    }

    private int[] core(Random random, int doublings, boolean won) {
        int length = referee.space().firstOther() + 1 + random.nextInt(LONGEST_CORE);
        return new Growth(referee.withShortLists(), hints).grown(random, length, doublings, won);
    }

    /** As long as the source of the pairs, or one shorter. */
    private int[] withPairs(int[] core, int[] source) {
        int even = source.length - (source.length - core.length) % 2;
        int[] row = Arrays.copyOf(core, Math.max(referee.space().shortest(), even));
        for (int place = core.length; place < row.length; place++) {
            row[place] = source[place - (place - core.length) % 2];
        }
        return row;
    }

    /** The row itself or one near it that has this winner. */
    Optional<int[]> nudged(int[] row, boolean won, Random random) {
        int[] near = row;
        int nudges = Math.max(FEWEST_NUDGES, Math.min(NUDGES, NUMBERS_NUDGED / row.length));
        for (int nudge = 0; nudge < nudges; nudge++) {
            if (referee.wins(near).equals(Optional.of(won))) {
                return Optional.of(near);
            }
            near = neighbour(row, nudge, random);
        }
        return Optional.empty();
    }

    private boolean isAtTheBound(int[] row) {
        RowSpace space = referee.space();
        return space.others().distance(Arrays.copyOfRange(row, space.firstOther(), row.length))
                >= (long) space.high() - space.origin();
    }

    /**
     * Half the time each number gets a new last bit of its own. Otherwise all get the same, which keeps their ties. A parameter stays
     * where it would pass its bound.
     */
    private int[] doubled(int[] row, boolean withParameters, Random random) {
        RowSpace space = referee.space();
        boolean ownBits = random.nextBoolean();
        int sharedBit = random.nextInt(4) == 0 ? 1 : 0;
        return space.clamped(row.length, place -> {
            long doubled = 2L * row[place] + (ownBits ? random.nextInt(2) : sharedBit);
            return place >= space.firstOther() || withParameters && doubled == space.clamp(place, doubled)
                    ? doubled
                    : row[place];
        });
    }

    /** Two small changes at most, of which the first may be a copy of one number at the end. */
    private int[] neighbour(int[] row, int nudge, Random random) {
        boolean longer = row.length < referee.space().longest() && nudge > NUDGES_OF_ONE_LENGTH && random.nextBoolean();
        int[] near = Arrays.copyOf(row, longer ? row.length + 1 : row.length);
        if (longer) {
            near[row.length] = row[
                    referee.space().firstOther()
                            + random.nextInt(row.length - referee.space().firstOther())];
        } else {
            changeOne(near, nudge, random);
        }
        if (random.nextBoolean()) {
            changeOne(near, nudge, random);
        }
        return near;
    }

    private void changeOne(int[] row, int nudge, Random random) {
        int place = random.nextInt(row.length);
        if (random.nextInt(ONE_XOR_IN) == 0) {
            row[place] = referee.space()
                    .clamp(
                            place,
                            Arrays.stream(row)
                                    .skip(referee.space().firstOther())
                                    .reduce(row[place], (one, other) -> one ^ other));
        } else {
            long step = 1 + random.nextInt(1 + nudge / NUDGES_OF_ONE_WIDTH);
            row[place] = referee.space().clamp(place, row[place] + (random.nextBoolean() ? step : -step));
        }
    }
}
