package org.whowins.tools.discover;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Features;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.solver.Solver;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;

/** Solves small positions of a game and some larger ones, and offers a rule that fits them all. It sees only the moves. */
public final class Guesser {
    private static final int STAGES = 2;
    private static final long BOX_WORK = 25_000_000;
    private static final int SHORT_ENOUGH = 48;
    private static final int FEW_SYMBOLS = 14;
    private static final int PROBES = 60_000;
    private static final long PROBE_NANOS = 700_000_000;

    private final UserGame game;
    private final RowSpace space;
    private final long deadline;
    private Budget budget;
    private final Solver solver;
    private final Random random = new Random(1);

    /** Smallest first. For a tuple none is left out. */
    private final List<Example> box = new ArrayList<>();

    private final List<Example> examples = new ArrayList<>();
    private final List<Example> sample = new ArrayList<>();
    private int stage;

    public Guesser(UserGame game, Duration time) {
        this.game = game;
        space = game.space();
        deadline = System.nanoTime() + time.toNanos();
        solver = Solver.of(game.rules(), 1 << 28, held -> {});
        Budget whole = Budget.of(time);
        budget = whole.share(1.0 / 3);
        boolean tuple = !game.shape().hasAnyLength();
        enlarge();
        Sampler<NumberRow> sampler = game.sampler();
        for (int draws = 0; draws < (tuple ? 0 : 1500) && System.nanoTime() < deadline - time.toNanos() / 2; draws++) {
            NumberRow drawn = sampler.draw(random, List.of(), whole);
            game.oracle()
                    .judge(drawn, whole)
                    .ifPresent(truth -> examples.add(new Example(drawn.toArray(), truth.firstPlayerWins())));
        }
        budget = whole;
        if (examples.isEmpty()) {
            throw new Undecided(Undecided.Reason.NO_POSITION, "found no starting position that the solver can judge");
        }
        for (boolean won : List.of(true, false)) {
            sample.addAll(some(
                    examples.stream().filter(example -> example.won() == won).toList(), 20, 60));
        }
    }

    /** A tuple's box starts small, since most rules show early, and grows when no table fits. */
    private boolean enlarge() {
        boolean tuple = !game.shape().hasAnyLength();
        if (stage == (tuple ? STAGES : 1)) {
            return false;
        }
        int scale = 1 << 2 * stage++;
        examples.removeAll(new HashSet<>(box));
        box.clear();
        IntStream.rangeClosed(space.shortest(), tuple ? space.longest() : 7)
                .forEach(length -> solve(
                        length,
                        tuple ? scale * (length == 1 ? 500 : 2000 * (length - 1)) : 100 * length,
                        length == 1 || space.low() < 0 ? Integer.MAX_VALUE : 100 * scale,
                        tuple ? BOX_WORK : BOX_WORK / 20));
        box.sort(Comparator.comparingLong(
                example -> RowOrder.sum(example.row()) + (long) example.row().length * (1 - space.origin())));
        examples.addAll(0, box);
        return true;
    }

    private void solve(int length, int most, int spread, long work) {
        Budget part = budget.limitedToWork(work);
        try {
            space.within(space.low() < 0 ? 40 : Integer.MAX_VALUE)
                    .smallest(length, most, spread)
                    .forEach(row ->
                            box.add(new Example(row, solver.wins(game.rules().start(row), part))));
        } catch (Budget.Exhausted enough) {
            // What was solved until then is the box.

        }
    }

    private List<Example> some(List<Example> all, int smallest, int most) {
        List<Example> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled.subList(Math.min(smallest, all.size()), all.size()), random);
        return shuffled.subList(0, Math.min(most, all.size()));
    }

    public int solved() {
        return examples.size();
    }

    /** Adds a position on which the last guess was wrong. */
    public void learn(int[] row, boolean firstPlayerWins) {
        examples.add(new Example(row, firstPlayerWins));
        sample.add(0, new Example(row, firstPlayerWins));
    }

    /** The plainest that it finds in its time, as {@code refute} takes it. */
    public Optional<String> guess() {
        String array = game.features().names().stream()
                .filter(name -> name.type().isArray())
                .map(Features.Name::name)
                .findFirst()
                .orElse("w");
        Optional<Guess> best = periodic();
        while (best.isEmpty() && enlarge()) {
            best = periodic();
        }
        // A table that repeats is easy to read and to prove, so only a very short formula takes its place.
        boolean repeats = best.isPresent();
        // A first fit may be an accident, so the other vocabularies get a short try too.
        for (int level = 0;
                level < (game.shape().hasAnyLength() ? 3 : 2) && isLongerThan(best, SHORT_ENOUGH);
                level++) {
            best = plainer(best, enumerated(level, 40_000).filter(guess -> !repeats || guess.cost() <= FEW_SYMBOLS));
        }
        if (isLongerThan(best, game.shape().hasAnyLength() ? Integer.MAX_VALUE : 4 * SHORT_ENOUGH)) {
            best = plainer(
                    best,
                    new GrundySum(space, game.rules())
                            .guess(game.shape().names(), array)
                            .filter(this::fitsAll));
        }
        for (long work = 150_000; best.isEmpty() && System.nanoTime() < deadline && work < 1e7; work *= 6) {
            for (int level = game.shape().hasAnyLength() ? 1 : 0;
                    level < Vocabulary.LEVELS && best.isEmpty();
                    level++) {
                best = enumerated(level, work);
            }
        }
        return best.map(Guess::text);
    }

    private static boolean isLongerThan(Optional<Guess> guess, int letters) {
        return guess.map(found -> found.text().length() > letters).orElse(true);
    }

    private static Optional<Guess> plainer(Optional<Guess> one, Optional<Guess> other) {
        return Stream.concat(one.stream(), other.stream())
                .min(Comparator.comparingInt(
                        guess -> 10 * guess.cost() + guess.text().length()));
    }

    private Optional<Guess> periodic() {
        return Stream.of(false, true)
                .limit(game.shape().names().size())
                .flatMap(diagonals -> new PeriodicTable(game.shape().names(), space, box, diagonals).guess().stream())
                .filter(this::fitsAll)
                .findFirst();
    }

    private boolean fitsAll(Guess guess) {
        return examples.stream().allMatch(guess::fits) && survivesWhereItSaysLost(guess);
    }

    /**
     * Long lists are seldom lost, so random ones hardly test a guess. This tries those that it calls lost. None may have a move to
     * another, which shows even where the solver cannot reach. What the solver does find becomes an example.
     */
    private boolean survivesWhereItSaysLost(Guess guess) {
        long until = System.nanoTime() + PROBE_NANOS;
        for (int draws = 0;
                game.shape().hasAnyLength() && draws < PROBES && (draws < PROBES / 10 || System.nanoTime() < until);
                draws++) {
            int[] row = new RowDraw(random, List.of(), space.within(2 + random.nextInt(14))).row(3 + random.nextInt(9));
            if (!space.contains(row) || guess.holds().test(row)) {
                continue;
            }
            Optional<int[]> lostToo = game.rules().successors(game.rules().start(row)).stream()
                    .filter(next -> space.contains(next)
                            && Arrays.equals(next, game.rules().start(next))
                            && !guess.holds().test(next))
                    .findFirst();
            if (lostToo.isPresent()) {
                Budget part = budget.limitedToWork(BOX_WORK / 10);
                try {
                    Stream.of(lostToo.get(), row)
                            .forEach(one -> learn(one, solver.wins(game.rules().start(one), part)));
                } catch (Budget.Exhausted tooHard) {
                    return false;
                }
                return false;
            }
        }
        return true;
    }

    /** A fit to the sample that fails elsewhere adds its failures to the sample. */
    private Optional<Guess> enumerated(int level, long work) {
        Vocabulary vocabulary = Vocabulary.of(Vocabulary.about(game, space, level), level);
        List<Example> used = new ArrayList<>(sample.subList(0, Math.min(sample.size(), Bits.MOST / 2)));
        while (used.size() <= Bits.MOST && System.nanoTime() < deadline) {
            Optional<Guess> guess = new Enumeration(vocabulary, used, work, deadline).search();
            boolean fits = guess.map(this::fitsAll).orElse(true);
            List<Example> wrong = guess.map(found -> examples.stream()
                            .filter(example -> !found.fits(example))
                            .toList())
                    .orElse(List.of());
            if (wrong.isEmpty()) {
                return guess.filter(any -> fits);
            }
            used.addAll(some(wrong, 2, 12));
            sample.addAll(0, some(wrong, 1, 2));
        }
        return Optional.empty();
    }
}
