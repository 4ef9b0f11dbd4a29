package org.whowins.tools.stress.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.random.RandomGeneratorFactory;
import org.apache.commons.math3.util.MathArrays;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.spi.NumberGame;

/**
 * Positions to test a program on, as many lost as won. Large lost positions are too rare to be drawn, and their moves
 * too many to be listed. So a small one is doubled again and again, and nudged each time until it is lost once more.
 */
final class GameCases<T extends Row> {
    private static final int NUDGES = 80;
    private static final int DRAWS = 5;
    private static final int DRAWN = 5000;
    private static final int SMALL = 60;

    private final Oracle<T> oracle;
    private final RowSpace space;
    private final List<Integer> hints;

    /** Where only the solver judges: won and lost positions within its reach, the larger ones later. */
    private final Map<Boolean, List<int[]>> reached = Map.of(true, new ArrayList<>(), false, new ArrayList<>());

    /** The won positions that were handed out, less the lost ones. */
    private long surplus;

    GameCases(Oracle<T> oracle, List<Integer> hints, long seed) {
        this.oracle = oracle;
        this.hints = hints;
        space = oracle.space();
        Random random = new Random(seed);
        Sampler<T> sampler = oracle.game().sampler();
        for (int draw = 0; draw < DRAWN && !oracle.reachesTheBounds(); draw++) {
            int[] row = sampler.draw(random, hints, Budget.unlimited()).toArray();
            oracle.wins(row).ifPresent(wins -> reached.get(wins).add(row));
        }
    }

    /** The lightest of each of the first lengths. */
    List<int[]> small() {
        int lengths = Math.min(3, space.longest() - space.shortest() + 1);
        return IntStream.range(space.shortest(), space.shortest() + lengths)
                .boxed()
                .flatMap(length -> space.within(SMALL)
                        .ofAnyKind()
                        .ofLengths(length, length)
                        .rows()
                        .limit(lengths == 1 ? SMALL : 10L * (length - space.shortest() + 1)))
                .toList();
    }

    /** The bounds, and powers of two and of ten with their neighbours, alone and tied. Each has a neighbour with the other winner. */
    List<int[]> boundary() {
        SortedSet<Integer> values = new TreeSet<>(List.of(space.low(), space.clamp(space.high() - 1L), space.high()));
        LongStream.range(1, Integer.SIZE)
                .forEach(bit -> LongStream.of(-1, 0, 1).forEach(off -> values.add(space.clamp((1L << bit) + off))));
        LongStream.iterate(10, power -> power <= space.high(), power -> 10 * power)
                .forEach(power -> values.add(space.clamp(power)));
        hints.forEach(hint -> values.add(space.clamp(hint)));
        Random random = new Random(0);
        List<int[]> rows = new ArrayList<>();
        for (int value : values) {
            int[] tied = IntStream.generate(() -> value).limit(space.shortest()).toArray();
            rows.add(tied);
            oracle.wins(tied).flatMap(wins -> nudged(tied, !wins, random)).ifPresent(rows::add);
            for (int place = 0;
                    tied.length > 1 && place < tied.length && (Integer.bitCount(value) == 1 || value == space.high());
                    place++) {
                rows.add(NumberGame.with(
                        IntStream.generate(space::origin).limit(tied.length).toArray(), place, value));
            }
        }
        return rows;
    }

    /** Takes note of positions that are tried, so that later ones can even out the winners. */
    void count(int[] row) {
        surplus += oracle.wins(row).map(wins -> wins ? 1 : -1).orElse(0);
    }

    /** @param growth from 0 to 1, how large the numbers may be */
    int[] random(Random random, int longest, double growth) {
        boolean wanted = surplus < 0 || surplus == 0 && random.nextBoolean();
        List<int[]> known = reached.get(reached.get(wanted).isEmpty() != wanted);
        int[] row = known.isEmpty()
                ? space.ofAnyKind().rows().findFirst().orElseThrow()
                : known.get((int) (known.size() * Math.min(0.999, growth + 0.2) * Math.sqrt(random.nextDouble())));
        for (int draw = 0;
                oracle.reachesTheBounds()
                        && draw < DRAWS
                        && (draw == 0 || !oracle.wins(row).equals(Optional.of(wanted)));
                draw++) {
            int length = Math.max(space.shortest(), 1 + (int) (longest * Math.pow(random.nextDouble(), 3)));
            row = grown(
                    random,
                    Math.min(length, space.longest()),
                    random.nextInt(3) == 0 ? Integer.SIZE : (int) (Integer.SIZE * growth * random.nextDouble()),
                    wanted);
        }
        count(row);
        return shuffled(row, random);
    }

    /** At the greatest length: all numbers tied at a bound, and heavy ones that are won and lost, sorted and not. */
    List<int[]> extreme(Random random) {
        List<int[]> rows = new ArrayList<>();
        for (int length = space.longest();
                oracle.reachesTheBounds() && length >= Math.max(space.shortest(), space.longest() - 1);
                length--) {
            for (int bound : new int[] {space.low(), space.high()}) {
                rows.add(IntStream.generate(() -> bound).limit(length).toArray());
            }
            for (boolean wanted : new boolean[] {false, true}) {
                rows.add(space.arranged(grown(random, length, Integer.SIZE, wanted)));
                rows.add(shuffled(grown(random, length, Integer.SIZE, wanted), random));
            }
        }
        return rows;
    }

    private int[] grown(Random random, int length, int doublings, boolean wanted) {
        int[] start = new RowDraw(random, hints, space.within(2 + random.nextInt(30))).row(length);
        if (wanted && random.nextBoolean()) {
            return new RowDraw(random, hints, space.within(4L << doublings)).row(length);
        }
        int[] row = nudged(start, wanted, random).orElse(start);
        for (int step = 0; step < doublings && space.distance(row) < (long) space.high() - space.origin(); step++) {
            int noise = random.nextInt(4);
            int shared = random.nextInt(2);
            int[] doubled = Arrays.stream(row)
                    .map(value -> space.clamp(2L * value + (noise < 2 ? random.nextInt(2) : noise == 2 ? shared : 0)))
                    .toArray();
            if (space.distance(doubled) == (long) space.high() - space.origin() && step > 0) {
                break;
            }
            row = nudged(doubled, wanted, random).orElse(row);
        }
        return row;
    }

    /** The row itself or one near it that has this winner. */
    private Optional<int[]> nudged(int[] row, boolean wanted, Random random) {
        int[] near = row;
        for (int nudge = 0; nudge < NUDGES; nudge++) {
            if (oracle.wins(near).equals(Optional.of(wanted))) {
                return Optional.of(near);
            }
            near = Arrays.copyOf(
                    row,
                    row.length < space.longest() && nudge > NUDGES / 4 && random.nextBoolean()
                            ? row.length + 1
                            : row.length);
            Arrays.fill(near, row.length, near.length, row[random.nextInt(row.length)]);
            for (int changes = near.length > row.length ? random.nextInt(2) : 1 + random.nextInt(2);
                    changes > 0;
                    changes--) {
                int place = random.nextInt(near.length);
                near[place] = space.clamp(
                        random.nextInt(6) == 0
                                ? near[place] ^ Arrays.stream(near).reduce(0, (one, other) -> one ^ other)
                                : (long) near[place]
                                        + (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(1 + nudge / 8)));
            }
        }
        return Optional.empty();
    }

    private int[] shuffled(int[] row, Random random) {
        int[] shuffled = row.clone();
        if (space.ascending()) {
            MathArrays.shuffle(shuffled, RandomGeneratorFactory.createRandomGenerator(random));
        }
        return shuffled;
    }
}
