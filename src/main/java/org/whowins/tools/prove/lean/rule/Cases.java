package org.whowins.tools.prove.lean.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Unreadable;

/**
 * Splits some positions by comparisons, until one option serves in each case. Lean is far quicker on many such cases than on
 * one disjunction of all options. Drawn positions suggest the splits, and Z3 adds those that they miss.
 */
final class Cases {
    private static final int DRAWS = 20_000;
    private static final int MOST_DRAWN = 1500;
    private static final int MOST_BITS = 8;
    private static final int LONGEST_DRAWN = 7;
    private static final int MOST_CASES = 200;

    /**
     * @param serves where it does
     * @param tests hold the comparisons that are cheap to split by
     * @param proof of the goal, where it serves
     */
    record Option(Truth serves, Truth tests, Function<Context, String> proof) {}

    private final Unknown at;
    private final List<Option> options;
    private final Advisor advisor;
    private final Function<Context, String> impossible;

    /** Where each option serves, and then the comparisons. A position is known by which of them hold on it. */
    private final List<Truth> tests = new ArrayList<>();

    private final Point point = new Point();
    private int cases;

    /** The tests before this one are used as long as they help. */
    private int preferred;

    /** @param impossible proves the goal where there is no position */
    Cases(Unknown at, List<Option> options, Advisor advisor, Function<Context, String> impossible) {
        this.at = at;
        this.options = options;
        this.advisor = advisor;
        this.impossible = impossible;
    }

    /** @param among what the context says of the positions */
    String proof(Context context, Truth among) {
        options.forEach(option -> tests.add(option.serves));
        addComparisons(Stream.concat(Stream.of(among), options.stream().map(Option::tests)));
        preferred = tests.size();
        addComparisons(options.stream().map(Option::serves));
        return split(context, among, drawn(among), 1);
    }

    private void addComparisons(Stream<Truth> formulas) {
        tests.addAll(formulas.flatMap(Term::truths)
                .filter(test -> test.shape() instanceof Truth.Comparison)
                .filter(test -> at.position().others(test).isEmpty())
                .filter(test -> tests.lastIndexOf(test) < options.size())
                .distinct()
                .sorted(Comparator.comparing(Term::size))
                .toList());
    }

    private List<BitSet> drawn(Truth among) {
        Random random = new Random(1);
        Set<BitSet> found = new LinkedHashSet<>();
        for (int draw = 0, hits = 0; draw < DRAWS && hits < MOST_DRAWN; draw++) {
            int length = at.list().isPresent()
                    ? random.nextInt(LONGEST_DRAWN)
                    : at.numbers().size();
            long[] row = LongStream.generate(() -> random.nextInt(1 << random.nextInt(MOST_BITS)))
                    .limit(length)
                    .toArray();
            if (at.position().at(point, row).holds(among)) {
                found.add(holding());
                hits++;
            }
        }
        return List.copyOf(found);
    }

    private BitSet holding() {
        BitSet holding = new BitSet();
        IntStream.range(0, tests.size())
                .filter(test -> point.holds(tests.get(test)))
                .forEach(holding::set);
        Unreadable.unless(
                !holding.get(0, options.size()).isEmpty(), "no formula was found for a move that the proof needs");
        return holding;
    }

    private String split(Context context, Truth among, List<BitSet> seen, int depth) {
        Unreadable.unless(++cases <= 2 * MOST_CASES, "the proof would have more than " + MOST_CASES + " cases");
        List<BitSet> positions = new ArrayList<>(seen);
        while (unserved(positions) == 0) {
            Optional<Option> option = IntStream.range(0, positions.isEmpty() ? 0 : options.size())
                    .filter(one -> positions.stream().allMatch(position -> position.get(one)))
                    .mapToObj(options::get)
                    .findFirst();
            Optional<BitSet> missed = example(
                    among.and(option.map(Option::serves).orElse(Truth.FALSE).not()));
            if (missed.isEmpty()) {
                return option.map(Option::proof).orElse(impossible).apply(context);
            }
            positions.add(missed.get());
        }
        int best = bestTest(positions);
        Truth test = tests.get(best);
        String name = "case" + depth;
        return "if " + name + " : " + new TermText().plain(test) + " then\n"
                + split(context.given(name, test), among.and(test), where(positions, best, true), depth + 1)
                        .indent(2)
                + "else "
                + split(context.givenNot(name, test), among.and(test.not()), where(positions, best, false), depth + 1);
    }

    /** On lists of any length the drawn positions must do. */
    private Optional<BitSet> example(Truth formula) {
        return at.list().isPresent()
                ? Optional.empty()
                : advisor.example(formula).map(found -> {
                    at.position().at(point, found.values(at.position().row()));
                    return holding();
                });
    }

    private int bestTest(List<BitSet> positions) {
        int best = -1;
        long fewest = Long.MAX_VALUE;
        for (int test = options.size();
                test < tests.size() && (test != preferred || fewest >= unserved(positions));
                test++) {
            List<BitSet> holds = where(positions, test, true);
            List<BitSet> fails = where(positions, test, false);
            long left = holds.isEmpty() || fails.isEmpty() ? Long.MAX_VALUE : unserved(holds) + unserved(fails);
            if (left < fewest) {
                best = test;
                fewest = left;
            }
        }
        Unreadable.unless(best >= 0, "no comparison tells which move wins");
        return best;
    }

    private static List<BitSet> where(List<BitSet> positions, int test, boolean holds) {
        return positions.stream()
                .filter(position -> position.get(test) == holds)
                .toList();
    }

    /** How many positions the best option leaves. */
    private int unserved(List<BitSet> positions) {
        int[] served = new int[options.size()];
        for (BitSet position : positions) {
            position.get(0, served.length).stream().forEach(option -> served[option]++);
        }
        return positions.size() - Arrays.stream(served).max().orElse(0);
    }
}
