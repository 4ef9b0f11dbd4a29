package org.whowins.tools.stress.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomGeneratorFactory;
import org.apache.commons.math3.util.MathArrays;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.shrink.RowDraw;
import org.whowins.spi.NumberGame;

/** Positions to test a program on, as many lost as won. */
final class GameCases<T extends Row> {
    /** The small cases are the lightest of the first lengths, and more of each longer one. */
    private static final int SMALL_LENGTHS = 4;

    private static final int SMALL_FOR_EACH_LENGTH = 10;
    private static final int SMALL = 60;

    private static final int TRIES_FOR_A_WINNER = 5;
    private static final int TRIES_FOR_THE_CONDITION = 2000;
    private static final int DRAWN_FOR_THE_SOLVER = 5000;

    /** Up to here every length is cheap and equally likely. Beyond it most lists are kept short. */
    private static final int SHORT = 20;

    /** Even the first random case may come from so large a part of what the solver has reached. */
    private static final double FIRST_PART = 0.2;

    /** Where even the shortest list is long, there are fewer cases of each kind: about as many as have so many numbers. */
    private static final int NUMBERS_OF_A_KIND = 1_000_000;

    /** A special number stands alone at so many places at most. */
    private static final int MOST_PLACES = 20;

    private static final int LENGTH_FACTOR = 8;

    private final Referee<T> referee;
    private final RowSpace space;
    private final List<Integer> hints;
    private final Growth growing;
    private final ConditionEdge edge;

    /** The greatest length that the condition allows. */
    private final int longestAllowed;

    /** Where only the solver judges: won and lost positions within its reach, the larger ones later. */
    private final Map<Boolean, List<int[]>> reached = Map.of(true, new ArrayList<>(), false, new ArrayList<>());

    /** The won positions that were handed out, less the lost ones. */
    private long surplus;

    GameCases(Referee<T> referee, List<Integer> hints, long seed) {
        this.referee = referee;
        this.hints = hints;
        space = referee.space();
        growing = new Growth(referee, hints);
        edge = new ConditionEdge(space);
        longestAllowed = referee.reachesTheBounds() ? edge.longest() : space.longest();
        Random random = new Random(seed);
        Sampler<T> sampler = referee.game().sampler();
        for (int draw = 0; draw < DRAWN_FOR_THE_SOLVER && !referee.reachesTheBounds(); draw++) {
            int[] row = sampler.draw(random, hints, Budget.unlimited()).toArray();
            referee.wins(row).ifPresent(wins -> reached.get(wins).add(row));
        }
    }

    /** So many of the shortest rows, or fewer if those are long. */
    int affordable(int rows) {
        return Math.max(1, Math.min(rows, NUMBERS_OF_A_KIND / space.shortest()));
    }

    List<int[]> small() {
        int lengths = Math.min(SMALL_LENGTHS, space.longest() - space.shortest() + 1);
        List<int[]> rows = new ArrayList<>();
        for (int longer = 0; longer < lengths; longer++) {
            int length = space.shortest() + longer;
            int most = lengths == 1 ? SMALL : SMALL_FOR_EACH_LENGTH * (longer + 1);
            space.within(SMALL)
                    .ofAnyKind()
                    .ofLengths(length, length)
                    .rows()
                    .limit(affordable(TRIES_FOR_THE_CONDITION))
                    .filter(space.condition())
                    .limit(most)
                    .forEachOrdered(rows::add);
        }
        return rows;
    }

    /** Special numbers, tied and alone. Each tie has a neighbour with the other winner. */
    List<int[]> boundary() {
        Random random = new Random(0);
        List<int[]> rows = new ArrayList<>();
        int length = space.shortest();
        for (int value :
                specialNumbers().stream().limit(affordable(Integer.MAX_VALUE)).toList()) {
            int[] tied = tied(length, value);
            rows.add(tied);
            referee.wins(tied)
                    .flatMap(wins -> growing.nudged(tied, !wins, random))
                    .ifPresent(rows::add);
            for (int place = 0; place < Math.min(length, affordable(MOST_PLACES)) && length > 1; place++) {
                if (Integer.bitCount(value) == 1 || value == space.high(place)) {
                    rows.add(NumberGame.with(tied(length, 0), place, space.clamp(place, value)));
                }
            }
        }
        return rows;
    }

    /** The bounds, the hints, the powers of ten, and the powers of two with their neighbours. */
    private SortedSet<Integer> specialNumbers() {
        SortedSet<Integer> values = new TreeSet<>();
        for (int place = 0; place <= space.firstOther(); place++) {
            values.addAll(List.of(space.low(place), space.clamp(place, space.high(place) - 1L), space.high(place)));
        }
        RowSpace hull = space.hull();
        for (long power = 2; power <= 1L + Integer.MAX_VALUE; power *= 2) {
            values.addAll(List.of(hull.clamp(power - 1), hull.clamp(power), hull.clamp(power + 1)));
        }
        for (long power = 10; power <= hull.high(); power *= 10) {
            values.add(hull.clamp(power));
        }
        hints.forEach(hint -> values.add(hull.clamp(hint)));
        return values;
    }

    /** Takes note of positions that are tried, so that later ones can even out the winners. */
    void count(int[] row) {
        surplus += referee.wins(row).map(wins -> wins ? 1 : -1).orElse(0);
    }

    /** @param growth from 0 to 1, how large the numbers may be */
    int[] random(Random random, int longest, double growth) {
        boolean won = surplus == 0 ? random.nextBoolean() : surplus < 0;
        int[] row = referee.reachesTheBounds() ? grown(random, longest, growth, won) : withinReach(random, growth, won);
        count(row);
        return shuffled(row, random);
    }

    private int[] withinReach(Random random, double growth, boolean won) {
        List<int[]> known = reached.get(won).isEmpty() ? reached.get(!won) : reached.get(won);
        if (known.isEmpty()) {
            return tied(space.shortest(), 0);
        }
        // The root favours the larger positions of the part.
        return known.get((int) (known.size() * Math.min(1, growth + FIRST_PART) * Math.sqrt(random.nextDouble())));
    }

    /** It has the wanted winner if a few tries find one. */
    private int[] grown(Random random, int longest, double growth, boolean won) {
        Optional<int[]> allowed = Optional.empty();
        for (int tries = 0; tries < TRIES_FOR_A_WINNER; tries++) {
            double part = Math.pow(random.nextDouble(), longest <= SHORT ? 1 : 3);
            int length = Math.max(
                    space.shortest(), Math.min(longestAllowed, space.firstOther() + 1 + (int) (longest * part)));
            int doublings = random.nextInt(3) == 0 ? Integer.SIZE : (int) (Integer.SIZE * growth * random.nextDouble());
            int[] row = growing.grown(random, length, doublings, won);
            Optional<Boolean> wins = referee.wins(row);
            if (wins.equals(Optional.of(won))) {
                return row;
            }
            allowed = wins.isPresent() ? Optional.of(row) : allowed;
        }
        return allowed.orElseGet(() -> meetingTheCondition(random));
    }

    /** Growing seldom meets a narrow condition, and a draw near the hints may. The last draw is returned even if it does not. */
    private int[] meetingTheCondition(Random random) {
        int[] row;
        int tries = 0;
        do {
            int lengths = Math.min(SHORT, space.longest() - space.shortest() + 1);
            row = new RowDraw(random, hints, space).row(space.shortest() + random.nextInt(lengths));
        } while (!space.contains(row) && ++tries < affordable(TRIES_FOR_THE_CONDITION));
        return row;
    }

    /** At the greatest length and the one below: all numbers tied at a bound, and heavy ones that are won and lost, sorted and not. */
    List<int[]> extreme(Random random) {
        if (!referee.reachesTheBounds()) {
            return List.of();
        }
        List<int[]> rows = new ArrayList<>();
        for (int length = longestAllowed; length >= Math.max(space.shortest(), longestAllowed - 1); length--) {
            corners(length).forEach(corner -> rows.add(edge.fitted(corner)));
            for (boolean won : List.of(false, true)) {
                rows.add(space.arranged(growing.grown(random, length, Integer.SIZE, won)));
                rows.add(shuffled(growing.grown(random, length, Integer.SIZE, won), random));
            }
            rows.addAll(space.shape() instanceof Shape.Sequence ? heavyButForOne(length) : List.of());
        }
        rows.addAll(atTheEdge());
        return rows;
    }

    /** The heaviest rows of ever greater lengths, where the condition rules out the bounds. */
    private List<int[]> atTheEdge() {
        return IntStream.iterate(
                        space.fewest(),
                        count -> count + space.firstOther() <= longestAllowed,
                        count -> count * LENGTH_FACTOR + 1)
                .mapToObj(count -> tied(count + space.firstOther(), Integer.MAX_VALUE))
                .filter(row -> !space.contains(row))
                .map(edge::fitted)
                .toList();
    }

    /** All numbers at one bound, with the parameters at that bound and at the other. */
    private List<int[]> corners(int length) {
        List<int[]> rows = new ArrayList<>(List.of(tied(length, Integer.MIN_VALUE), tied(length, Integer.MAX_VALUE)));
        if (space.firstOther() > 0) {
            rows.add(
                    space.clamped(length, place -> place < space.firstOther() ? Integer.MIN_VALUE : Integer.MAX_VALUE));
            rows.add(
                    space.clamped(length, place -> place < space.firstOther() ? Integer.MAX_VALUE : Integer.MIN_VALUE));
        }
        return rows;
    }

    /** Where order matters, so does the place of the minimum: at each end and in the middle, on both parities. */
    private List<int[]> heavyButForOne(int length) {
        List<int[]> rows = new ArrayList<>();
        int count = length - space.firstOther();
        for (int minimum : List.of(space.low(), space.clamp(space.high() - 1L))) {
            for (int place : List.of(0, 1, count / 2, count / 2 + 1, count - 2, count - 1)) {
                rows.add(NumberGame.with(
                        tied(length, space.high()), space.firstOther() + Math.floorMod(place, count), minimum));
            }
        }
        return rows;
    }

    /** As near to one value as each place allows. */
    private int[] tied(int length, int value) {
        return space.clamped(length, place -> value);
    }

    private int[] shuffled(int[] row, Random random) {
        int[] shuffled = row.clone();
        if (space.ascending()) {
            MathArrays.shuffle(
                    shuffled,
                    space.firstOther(),
                    MathArrays.Position.TAIL,
                    RandomGeneratorFactory.createRandomGenerator(random));
        }
        return shuffled;
    }
}
