package org.whowins.tools.discover;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.apache.commons.math3.primes.Primes;
import org.whowins.core.model.row.Feature;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Statistic;
import org.whowins.core.smt.term.Interval;

/**
 * What a guess may say, at five levels, since a small vocabulary reaches deeper. The first has the game's own names, and the second adds
 * counts and runs. The third adds products and bits to those, and the fourth instead the numbers that recur in the theory of games: primes,
 * Fibonacci's, and the golden ratio. The fifth has all.
 */
record Vocabulary(List<Quantity> quantities, List<Quantity.Sign> signs, List<Unary> functions, List<Unary> tests) {
    static final int LEVELS = 5;

    /** The longest list for which a rule must not overflow. */
    private static final int LONGEST_LIST = 1_000_000;

    /**
     * A function of a number that is not negative; a test gives 1 or 0.
     *
     * @param form Java with {@code @} for the argument
     * @param most the greatest argument that it is right for
     * @param result the greatest result
     */
    record Unary(String form, int cost, long most, long result, LongUnaryOperator meaning) {
        boolean takes(Interval range) {
            return range.low() >= 0 && range.high() <= most;
        }

        Quantity of(Quantity argument) {
            return new Quantity(
                    form.replace("@", argument.inner()),
                    argument.cost() + cost,
                    form.startsWith("("),
                    result > Integer.MAX_VALUE,
                    new Interval(0, result),
                    row -> meaning.applyAsLong(argument.value().applyAsLong(row)));
        }
    }

    /** For these quantities, and small constants. */
    static Vocabulary of(List<Quantity> named, int level) {
        List<Quantity> quantities = new ArrayList<>(
                LongStream.rangeClosed(0, 10).mapToObj(Quantity::constant).toList());
        quantities.addAll(named);
        List<Unary> functions = new ArrayList<>();
        List<Unary> tests = new ArrayList<>(List.of(test("@ % 2 == 0", 1, Quantity.LONGEST, x -> x % 2 == 0)));
        boolean bits = level == 2 || level == 4;
        if (bits) {
            functions.add(new Unary("Long.bitCount(@)", 3, Quantity.LONGEST, 64, Long::bitCount));
            functions.add(
                    new Unary("Long.numberOfTrailingZeros(@)", 3, Quantity.LONGEST, 64, Long::numberOfTrailingZeros));
            functions.add(new Unary(
                    "(64 - Long.numberOfLeadingZeros(@))",
                    3,
                    Quantity.LONGEST,
                    64,
                    x -> 64 - Long.numberOfLeadingZeros(x)));
            tests.add(test("Long.bitCount(@) == 1", 3, Quantity.LONGEST, x -> Long.bitCount(x) == 1));
            tests.add(test("Math.sqrt(@) % 1 == 0", 3, 1_000_000_000_000L, x -> Math.sqrt(x) % 1 == 0));
        }
        if (level >= 3) {
            functions.add(new Unary(
                    "(@ + java.math.BigInteger.valueOf(5L * @ * @).sqrt().longValue()) / 2",
                    2,
                    1_300_000_000,
                    2_200_000_000L,
                    x -> x < 1 << 20
                            ? (long) (x * (1 + Math.sqrt(5)) / 2)
                            : (x + BigInteger.valueOf(5 * x * x).sqrt().longValue()) / 2));
            functions.add(new Unary(
                    "(int) IntStream.iterate((int) @, r_ -> r_ > 1, r_ -> r_ / IntStream.rangeClosed(2, (int) Math.sqrt(r_)).filter(d_ -> r_ % d_ == 0).findFirst().orElse(r_)).count()",
                    3, Integer.MAX_VALUE, 31, Vocabulary::primeFactors));
            tests.add(test(
                    "java.math.BigInteger.valueOf(@).isProbablePrime(60)",
                    3,
                    Integer.MAX_VALUE,
                    x -> primeFactors(x) == 1));
            tests.add(test(
                    "Stream.iterate(new long[] {1, 2}, f_ -> new long[] {f_[1], f_[0] + f_[1]}).limit(90).anyMatch(f_ -> f_[0] == @)",
                    3,
                    Quantity.LONGEST,
                    Vocabulary::isFibonacci));
        }
        return new Vocabulary(
                quantities,
                List.of(Quantity.Sign.values()).subList(0, bits ? Quantity.Sign.values().length : 3),
                functions,
                tests);
    }

    private static Unary test(String form, int cost, long most, LongPredicate holds) {
        return new Unary(form, cost, most, 1, x -> holds.test(x) ? 1 : 0);
    }

    private static long primeFactors(long number) {
        return number < 2 ? 0 : Primes.primeFactors((int) number).size();
    }

    private static boolean isFibonacci(long number) {
        long fibonacci = 1;
        for (long next = 2; fibonacci < number; fibonacci = next - fibonacci) {
            next += fibonacci;
        }
        return fibonacci == number;
    }

    /** The game's own names and, for lists, what can be counted in them. */
    static List<Quantity> about(RowGame<?> game, RowSpace space, int level) {
        RowSpace modest = space.ofLengths(space.shortest(), Math.min(space.longest(), LONGEST_LIST));
        List<Quantity> all = new ArrayList<>();
        for (Feature feature : game.vocabulary()) {
            if (feature instanceof Feature.Named own) {
                all.add(Quantity.of(own.name(), 1, space.low(), space.high(), row -> row[own.place()]));
            } else if (feature instanceof Feature.Summary summary && isWorthTrying(summary.statistic(), space, level)) {
                LongSummaryStatistics range = summary.statistic().range(modest);
                int cost = summary.statistic() == Statistic.GCD ? 2 : 1;
                all.add(new Quantity(
                        summary.name(),
                        cost,
                        false,
                        summary.isLong(),
                        new Interval(range.getMin(), range.getMax()),
                        summary.statistic()::of));
            }
        }
        if (game.shape().hasAnyLength() && level >= 1) {
            String array = game.vocabulary().stream()
                    .filter(Feature.Whole.class::isInstance)
                    .findFirst()
                    .orElseThrow()
                    .name();
            all.addAll(new ListQuantities(array, space, all).upTo(level));
        }
        return all;
    }

    private static boolean isWorthTrying(Statistic statistic, RowSpace space, int level) {
        boolean tuple = !space.shape().hasAnyLength();
        if (tuple && space.longest() == 1 || statistic.dependsOnOrder() && (tuple || space.ascending())) {
            return false;
        }
        return switch (statistic) {
            case GCD -> level >= 2;
            case XOR, ODD -> !tuple || level >= 2;
            default -> !tuple || level >= 1;
        };
    }
}
