package org.whowins.tools.discover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the cheapest rule that fits a sample. Comparisons are listed by cost, and are joined from the goal backwards. */
final class Enumeration {
    private static final int MOST_LEVEL = 11;
    private static final int MOST_LITERALS = 1_500_000;
    private static final int CONDITIONS = 120;
    private static final int PAIRED = 500;
    private static final int BRANCHES = 30;
    private static final int SPLITS = 6;
    private static final int MOST_PARTS = 2000;

    /** A test and where it holds. {@code made} gives the test, or for false its opposite. */
    private record Literal(Bits bits, int cost, Function<Boolean, Guess> made) {
        Literal not(Bits all) {
            return new Literal(all.minus(bits), cost, yes -> made.apply(!yes));
        }

        Literal and(Literal other) {
            return new Literal(
                    bits.and(other.bits),
                    cost + other.cost + 1,
                    yes -> yes
                            ? made.apply(true).and(other.made.apply(true))
                            : made.apply(false).or(other.made.apply(false)));
        }
    }

    private final Vocabulary vocabulary;
    private final Quantities quantities;
    private final int size;
    private final Bits all;
    private final Bits goal;
    private final List<Literal> literals = new ArrayList<>();
    private final Map<Bits, Literal> byBits = new HashMap<>();
    /** The first word of each literal's bits, which rules most of them out of a scan. */
    private long[] heads = new long[1024];

    private final long deadline;
    private long work;
    private Literal best;

    /** @param work about how many numbers and comparisons it may make */
    Enumeration(Vocabulary vocabulary, List<Example> sample, long work, long deadline) {
        this.deadline = deadline;
        this.vocabulary = vocabulary;
        this.work = work;
        quantities =
                new Quantities(vocabulary, sample.stream().map(Example::row).toList(), this::goesOn);
        size = sample.size();
        all = Bits.of(size, at -> true);
        goal = Bits.of(size, at -> sample.get(at).won());
    }

    /** After a first fit it looks a little further, since a cheaper one is likelier to be true. */
    Optional<Guess> search() {
        if (goal.size() % size == 0) {
            return Optional.of(goal.size() == 0 ? Guess.NEVER : Guess.ALWAYS);
        }
        for (int level = 2; level <= MOST_LEVEL && work > 0 && (best == null || level < best.cost); level++) {
            compare(level);
            join(3 * level + 3);
            work = best == null ? work : Math.min(work, 60_000);
        }
        return Optional.ofNullable(best).map(found -> found.made.apply(true));
    }

    private boolean goesOn() {
        work = work % 1024 == 0 && System.nanoTime() > deadline ? 0 : work - 1;
        return work > 0;
    }

    private void compare(int cost) {
        for (Vocabulary.Unary test : vocabulary.tests()) {
            for (Quantities.Valued a : quantities.costing(Math.max(0, cost - test.cost()))) {
                if (test.takes(a.range()) && goesOn()) {
                    keep(Bits.of(size, at -> test.meaning().applyAsLong(a.values()[at]) == 1), cost, yes -> {
                        Quantity holds = test.of(a.made().get());
                        return new Guess(
                                yes
                                        ? holds.text()
                                        : holds.text().endsWith(")")
                                                ? "!" + holds.text()
                                                : holds.text().replaceFirst("== (\\d)$", "!= $1"),
                                cost,
                                row -> holds.value().applyAsLong(row) == 1 == yes);
                    });
                }
            }
        }
        for (int right = 1; right <= cost - 2; right++) {
            for (Quantities.Valued b : quantities.costing(right)) {
                boolean divisor = right <= 3 && b.range().low() >= 1;
                boolean ordered = 2 * right < cost;
                for (Quantities.Valued a :
                        ordered || divisor ? quantities.costing(cost - 1 - right) : List.<Quantities.Valued>of()) {
                    if (!goesOn() || literals.size() > MOST_LITERALS) {
                        return;
                    }
                    compare(a, b, cost, ordered, divisor);
                }
            }
        }
    }

    private void compare(Quantities.Valued a, Quantities.Valued b, int cost, boolean ordered, boolean divisor) {
        int[] x = a.values();
        int[] y = b.values();
        if (ordered) {
            long[] words = new long[8];
            for (int at = 0; at < size; at++) {
                words[at >> 6] |= (long) (x[at] - y[at] >>> 31) << at;
                words[4 + (at >> 6)] |= (long) (y[at] - x[at] >>> 31) << at;
            }
            Bits less = new Bits(words[0], words[1], words[2], words[3]);
            Bits more = new Bits(words[4], words[5], words[6], words[7]);
            keep(all.minus(less).minus(more), cost, test(a, b, "%s == %s", "%s != %s", cost, (p, q) -> p == q ? 1 : 0));
            keep(less, cost, test(a, b, "%s < %s", "%s >= %s", cost, (p, q) -> p < q ? 1 : 0));
            keep(more, cost, test(a, b, "%s > %s", "%s <= %s", cost, (p, q) -> p > q ? 1 : 0));
        }
        if (divisor) {
            keep(
                    Bits.of(size, at -> x[at] % y[at] == 0),
                    cost,
                    test(a, b, "%s %% %s == 0", "%s %% %s != 0", cost, (p, q) -> p % q == 0 ? 1 : 0));
        }
    }

    private static Function<Boolean, Guess> test(
            Quantities.Valued left,
            Quantities.Valued right,
            String form,
            String opposite,
            int cost,
            LongBinaryOperator holds) {
        return yes -> {
            Quantity a = left.made().get();
            Quantity b = right.made().get();
            Function<Quantity, String> side =
                    one -> form.contains("%%") || one.text().contains("^") ? one.inner() : one.text();
            return new Guess(
                    (yes ? form : opposite).formatted(side.apply(a), side.apply(b)),
                    cost,
                    row -> holds.applyAsLong(
                                    a.value().applyAsLong(row), b.value().applyAsLong(row))
                            == 1
                            == yes);
        };
    }

    private void keep(Bits bits, int cost, Function<Boolean, Guess> made) {
        if (bits.size() % size != 0 && !byBits.containsKey(bits)) {
            Literal literal = new Literal(bits, cost, made);
            for (Literal either : List.of(literal, literal.not(all))) {
                byBits.put(either.bits, either);
                heads = literals.size() < heads.length ? heads : Arrays.copyOf(heads, 2 * heads.length);
                heads[literals.size()] = either.bits.a();
                literals.add(either);
            }
        }
    }

    private void offer(Literal rule, int mostCost) {
        if (rule != null && rule.cost <= mostCost && (best == null || rule.cost < best.cost)) {
            best = rule;
        }
    }

    private void join(int mostCost) {
        offer(byBits.get(goal), mostCost);
        List<Literal> cheap = literals.subList(0, Math.min(literals.size(), CONDITIONS));
        Map<Literal, Literal> halfFits = new LinkedHashMap<>();
        for (Literal one : cheap) {
            Literal other = byBits.get(goal.xor(one.bits));
            offer(
                    other == null
                            ? null
                            : new Literal(
                                    goal,
                                    one.cost + other.cost + 2,
                                    yes -> joined(
                                            "(%s) != (%s)", one, other, other.not(all), one.cost + other.cost + 2)),
                    mostCost);
            Literal then = firstFit(one.bits);
            Literal otherwise = then == null ? null : firstFit(all.minus(one.bits));
            if (otherwise != null) {
                offer(split(one, then, otherwise), mostCost);
            } else if (then != null) {
                halfFits.put(one, then);
            }
        }
        halfFits.keySet().stream()
                .sorted(Comparator.comparingInt(one -> -one.bits.size() / (one.cost + halfFits.get(one).cost)))
                .limit(SPLITS)
                .forEach(one -> pairFit(all.minus(one.bits))
                        .ifPresent(otherwise -> offer(split(one, halfFits.get(one), otherwise), mostCost)));
        for (boolean won : List.of(true, false)) {
            Bits side = won ? goal : all.minus(goal);
            cover(side, within(side), null, 3, rule -> offer(won ? rule : rule.not(all), mostCost));
        }
    }

    private Literal split(Literal condition, Literal then, Literal otherwise) {
        int cost = condition.cost + then.cost + otherwise.cost + 2;
        return new Literal(goal, cost, yes -> joined("%s ? %3$s : %2$s", condition, otherwise, then, cost));
    }

    private static Guess joined(String form, Literal condition, Literal otherwise, Literal then, int cost) {
        List<Guess> parts = Stream.of(condition, otherwise, then)
                .map(part -> part.made.apply(true))
                .toList();
        return new Guess(
                form.formatted(parts.stream().map(Guess::text).toArray()),
                cost,
                row -> parts.get(parts.get(0).holds().test(row) ? 2 : 1).holds().test(row));
    }

    /** The cheapest test that is right on these examples. */
    private Literal firstFit(Bits where) {
        Bits wanted = goal.and(where);
        for (int at = 0; at < Math.min(literals.size(), 200_000); at++) {
            if ((heads[at] & where.a()) == wanted.a()
                    && literals.get(at).bits.and(where).equals(wanted)) {
                return literals.get(at);
            }
        }
        return null;
    }

    /** The tests that hold on none of these examples. */
    private List<Literal> avoiding(Bits barred) {
        return IntStream.range(0, literals.size())
                .filter(at -> (heads[at] & barred.a()) == 0)
                .mapToObj(literals::get)
                .filter(literal -> literal.bits.and(barred).size() == 0)
                .toList();
    }

    /** Those that hold on the most of these examples for their cost, the best first. */
    private static List<Literal> widest(Collection<Literal> parts, Bits wanted, int most) {
        List<Literal> listed = List.copyOf(parts);
        return IntStream.range(0, listed.size())
                .mapToLong(at ->
                        (long) (-1000 * listed.get(at).bits.and(wanted).size() / (1 + listed.get(at).cost)) << 32 | at)
                .sorted()
                .limit(most)
                .mapToObj(ranked -> listed.get((int) ranked))
                .toList();
    }

    /** The same as {@link #firstFit} for two tests, joined by "or" or by "and". */
    private Optional<Literal> pairFit(Bits where) {
        List<Literal> found = new ArrayList<>();
        for (boolean won : List.of(true, false)) {
            Bits side = won ? goal.and(where) : where.minus(goal);
            cover(side, avoiding(where.minus(side)), null, 2, rule -> found.add(won ? rule : rule.not(all)));
        }
        return found.stream().min(Comparator.comparingInt(Literal::cost));
    }

    /** Tests, and pairs of cheap ones, that hold only on this side. */
    private List<Literal> within(Bits side) {
        Map<Bits, Literal> found = new LinkedHashMap<>();
        avoiding(all.minus(side)).forEach(literal -> found.put(literal.bits, literal));
        for (int one = 0; one < Math.min(literals.size(), PAIRED); one++) {
            for (int other = 0; other < one; other++) {
                Bits both = literals.get(one).bits.and(literals.get(other).bits);
                if (side.covers(both) && both.size() > 0) {
                    found.merge(
                            both,
                            literals.get(other).and(literals.get(one)),
                            (old, fresh) -> fresh.cost < old.cost ? fresh : old);
                }
            }
        }
        return widest(found.values(), side, MOST_PARTS);
    }

    private void cover(Bits rest, List<Literal> parts, Literal sofar, int most, Consumer<Literal> found) {
        UnaryOperator<Literal> with =
                part -> sofar == null ? part : sofar.not(all).and(part.not(all)).not(all);
        parts.stream()
                .filter(part -> part.bits.covers(rest))
                .min(Comparator.comparingInt(Literal::cost))
                .map(with)
                .ifPresent(found);
        if (most > 1) {
            int enough = rest.size() / most;
            widest(
                            parts.stream()
                                    .filter(part -> part.bits.and(rest).size() >= enough && !part.bits.covers(rest))
                                    .toList(),
                            rest,
                            BRANCHES / (4 - most))
                    .forEach(part -> cover(rest.minus(part.bits), parts, with.apply(part), most - 1, found));
        }
    }
}
