package org.whowins.tools.discover.fit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;

/** Joins comparisons into rules that hold on just the won examples. It works backwards from that goal, and so tries few. */
record Joins(Comparisons comparisons, Bits goal, Budget budget) {
    /** The test of a {@code ?:} is among so many of the cheapest, as {@code max == 1} is in mis&egrave;re Nim. */
    private static final int CONDITIONS = 120;

    /** So many tests get a branch of two comparisons, which is a slow search. The 1-2-K game needs one. */
    private static final int LONG_BRANCHES = 6;

    /** A part of the form {@code a && b} joins two of so many of the cheapest, as in the cycle criterion. */
    private static final int PAIRED = 500;

    /** The cycle criterion has three alternatives. */
    private static final int MOST_ALTERNATIVES = 3;

    /** Alternatives are chosen from so many parts, those that cover most for their cost. */
    private static final int MOST_PARTS = 2000;

    /** So many parts are tried as the first of three alternatives. */
    private static final int FIRST_OF_THREE = 30;

    private static final int FIRST_OF_TWO = 15;

    /** A test, and a comparison that is right wherever the test holds. */
    private record Half(Clause test, Clause then) {
        int examplesPerSymbol() {
            return test.holds().size() / (test.cost() + then.cost());
        }
    }

    Stream<Clause> all() {
        List<Clause> found = new ArrayList<>();
        comparisons.holdingJustOn(goal).ifPresent(found::add);
        for (Clause test : comparisons.cheapest(CONDITIONS)) {
            comparisons
                    .holdingJustOn(goal.xor(test.holds()))
                    .map(test::differsFrom)
                    .ifPresent(found::add);
        }
        found.addAll(choices());
        found.addAll(alternatives(everywhere(), this::partsWithin, MOST_ALTERNATIVES));
        return found.stream();
    }

    private Bits everywhere() {
        return comparisons.all();
    }

    private List<Clause> choices() {
        List<Clause> found = new ArrayList<>();
        List<Half> unfinished = new ArrayList<>();
        for (Clause test : comparisons.cheapest(CONDITIONS)) {
            comparisons
                    .agreeing(goal, test.holds())
                    .ifPresent(then -> comparisons
                            .agreeing(goal, everywhere().minus(test.holds()))
                            .ifPresentOrElse(
                                    otherwise -> found.add(test.choose(then, otherwise)),
                                    () -> unfinished.add(new Half(test, then))));
        }
        unfinished.stream()
                .sorted(Comparator.comparingInt(Half::examplesPerSymbol).reversed())
                .limit(LONG_BRANCHES)
                .forEach(half -> pairOn(everywhere().minus(half.test.holds()))
                        .ifPresent(otherwise -> found.add(half.test.choose(half.then, otherwise))));
        return found;
    }

    /** The cheapest two comparisons, joined by "or" or by "and", that are right on these examples. */
    private Optional<Clause> pairOn(Bits where) {
        return alternatives(where, side -> comparisons.avoiding(where.minus(side)), 2).stream()
                .min(Comparator.comparingInt(Clause::cost));
    }

    /** Rules that list the won examples among some, and rules that deny a list of the lost ones. */
    private List<Clause> alternatives(Bits where, Function<Bits, List<Clause>> partsWithin, int most) {
        budget.check();
        Bits won = where.and(goal);
        Bits lost = where.minus(goal);
        List<Clause> found = new ArrayList<>(covers(won, partsWithin.apply(won), most));
        covers(lost, partsWithin.apply(lost), most).forEach(rule -> found.add(rule.not(everywhere())));
        return found;
    }

    /** Comparisons, and pairs of cheap ones, that hold only on one side. */
    private List<Clause> partsWithin(Bits side) {
        Map<Bits, Clause> found = new LinkedHashMap<>();
        comparisons.avoiding(everywhere().minus(side)).forEach(clause -> found.put(clause.holds(), clause));
        List<Clause> cheap = comparisons.cheapest(PAIRED);
        for (int second = 0; second < cheap.size(); second++) {
            for (int first = 0; first < second; first++) {
                Bits both = cheap.get(first).holds().and(cheap.get(second).holds());
                if (side.covers(both) && !both.isEmpty()) {
                    found.merge(
                            both,
                            cheap.get(first).and(cheap.get(second)),
                            (old, fresh) -> fresh.cost() < old.cost() ? fresh : old);
                }
            }
        }
        return widest(found.values(), side, MOST_PARTS);
    }

    /** Ways to cover some examples by at most so many parts. */
    private List<Clause> covers(Bits rest, List<Clause> parts, int most) {
        List<Clause> found = new ArrayList<>();
        parts.stream()
                .filter(part -> part.holds().covers(rest))
                .min(Comparator.comparingInt(Clause::cost))
                .ifPresent(found::add);
        if (most > 1) {
            budget.check();
            // One of the parts must cover its share of the rest, and it may as well be the first.
            int share = rest.size() / most;
            List<Clause> firsts = parts.stream()
                    .filter(part -> part.holds().and(rest).size() >= share
                            && !part.holds().covers(rest))
                    .toList();
            for (Clause first : widest(firsts, rest, most == 2 ? FIRST_OF_TWO : FIRST_OF_THREE)) {
                covers(rest.minus(first.holds()), parts, most - 1).forEach(later -> found.add(first.or(later)));
            }
        }
        return found;
    }

    /** Those that hold on the most of these examples for their cost, the best first. */
    private static List<Clause> widest(Collection<Clause> parts, Bits wanted, int most) {
        record Ranked(Clause part, double worth) {}
        return parts.stream()
                .map(part -> new Ranked(part, part.holds().and(wanted).size() / (1.0 + part.cost())))
                .sorted(Comparator.comparingDouble(ranked -> -ranked.worth))
                .limit(most)
                .map(Ranked::part)
                .toList();
    }
}
