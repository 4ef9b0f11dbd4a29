package org.whowins.bench;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import net.jqwik.engine.properties.Range;
import net.jqwik.engine.properties.shrinking.ShrinkableBigInteger;
import net.jqwik.engine.properties.shrinking.ShrinkableList;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Game;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Failure;
import org.whowins.core.shrink.Shrinking;
import org.whowins.core.shrink.Trace;
import org.whowins.core.shrink.Trial;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.BouquetGame;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.verify.claims.wrong.WrongRule;

/**
 * Our shrinkers beside jqwik's for lists of integers, on each wrong rule. For each seed both start from the same first
 * failure, and no exhaustive pass follows. The figures are counts, so they do not depend on the machine.
 *
 * <p>The argument is the number of seeds, 100 by default. The exit code is 1 if ours miss the target.
 */
public final class ShrinkingBenchmark {
    private static final double TARGET = 0.95;

    /** Evaluations that either side may spend on one run. The stock shrinker can spend millions on a long list. */
    private static final int CAP = 5000;

    private final int seeds;
    private final Score oursInAll = new Score();
    private final Score stockInAll = new Score();

    private record Result<T>(T shrunk, int evaluations) {}

    private record Measured<T extends Row>(RowGame<T> game) {
        T position(List<Integer> numbers) {
            return game.position(numbers.stream().mapToInt(Integer::intValue).toArray());
        }

        /** What {@code integers().between(low, high).list().ofMinSize(1)} makes when it draws these numbers. */
        Shrinkable<T> stock(T start) {
            int low = game.space().low();
            int high = game.space().high();
            BigInteger target = BigInteger.valueOf(low);
            Range<BigInteger> range = Range.of(target, BigInteger.valueOf(high));
            List<Shrinkable<Integer>> elements = Arrays.stream(start.toArray())
                    .boxed()
                    .map(value -> new ShrinkableBigInteger(BigInteger.valueOf(value), range, target)
                            .map(BigInteger::intValue))
                    .toList();
            Shrinkable<List<Integer>> list = new ShrinkableList<>(
                    elements,
                    1,
                    Integer.MAX_VALUE,
                    List.of(),
                    Arbitraries.integers().between(low, high));
            return list.map(this::position);
        }
    }

    private static final class Score {
        final Set<List<Object>> results = new HashSet<>();
        int runs;
        int smallest;
        int capped;
        long evaluations;

        void add(WrongRule rule, Case expected, Result<? extends Case> result) {
            runs++;
            smallest += result.shrunk().equals(expected) ? 1 : 0;
            capped += result.evaluations() >= CAP ? 1 : 0;
            evaluations += result.evaluations();
            results.add(List.of(rule.name(), result.shrunk()));
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%.1f%% | %d | %.0f | %d",
                    100.0 * smallest / runs,
                    results.size(),
                    (double) evaluations / runs,
                    capped);
        }
    }

    private ShrinkingBenchmark(int seeds) {
        this.seeds = seeds;
    }

    public static void main(String[] args) {
        ShrinkingBenchmark benchmark = new ShrinkingBenchmark(args.length == 0 ? 100 : Integer.parseInt(args[0]));
        System.out.println("| wrong rule | ours: smallest | distinct results | mean evaluations | runs cut off"
                + " | stock: smallest | distinct results | mean evaluations | runs cut off |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
        benchmark.measure(new Measured<>(new CycleGame()));
        benchmark.measure(new Measured<>(new BouquetGame()));
        Score ours = benchmark.oursInAll;
        System.out.println("| **all " + ours.runs + " runs** | " + ours + " | " + benchmark.stockInAll + " |");
        System.exit(ours.smallest >= TARGET * ours.runs ? 0 : 1);
    }

    private <T extends Row> void measure(Measured<T> measured) {
        Game<T> game = measured.game();
        List<WrongRule> rows = WrongRule.read(Sources.carried(), game.name());
        List<Rule<T>> rules = WrongRule.compile(rows, game.features());
        for (int index = 0; index < rows.size(); index++) {
            WrongRule row = rows.get(index);
            Rule<T> rule = rules.get(index);
            Predicate<T> holds = position -> rule.test(position)
                    == game.oracle()
                            .judge(position, Budget.unlimited())
                            .orElseThrow()
                            .firstPlayerWins();
            T expected = measured.position(row.smallest());
            Score ours = new Score();
            Score stock = new Score();
            for (int seed = 0; seed < seeds; seed++) {
                // Neighbouring seeds give java.util.Random similar first draws.
                Random random = new Random(new SplittableRandom(seed).nextLong());
                T start = Stream.generate(() -> game.sampler().draw(random, List.of(), Budget.unlimited()))
                        .filter(holds.negate())
                        .findFirst()
                        .orElseThrow();
                Result<T> byOurs = shrink(
                        Shrinking.arbitrary(any -> start, game.sampler().shrinker())
                                .generator(1)
                                .next(random),
                        holds);
                Result<T> byStock = shrink(measured.stock(start), holds);
                List.of(ours, oursInAll).forEach(score -> score.add(row, expected, byOurs));
                List.of(stock, stockInAll).forEach(score -> score.add(row, expected, byStock));
            }
            System.out.println("| " + game.name() + " " + row.name() + " | " + ours + " | " + stock + " |");
        }
    }

    private static <T> Result<T> shrink(Shrinkable<T> start, Predicate<T> holds) {
        AtomicInteger calls = new AtomicInteger();
        Shrinkable<T> capped = new Capped<>(start, calls);
        Trace<T> trace = Trial.run(Arbitraries.fromGenerator(random -> capped), 1, 0, position -> {
            calls.incrementAndGet();
            return holds.test(position)
                    ? Optional.empty()
                    : Optional.of(new Failure<>(position, "the rule", new Disagreement("", "")));
        });
        return new Result<>(trace.last().orElseThrow().position(), calls.get() - 1);
    }

    private record Capped<T>(Shrinkable<T> inner, AtomicInteger calls) implements Shrinkable<T> {
        @Override
        public T value() {
            return inner.value();
        }

        @Override
        public Stream<Shrinkable<T>> shrink() {
            return inner.shrink().takeWhile(next -> calls.get() <= CAP).map(next -> new Capped<>(next, calls));
        }

        @Override
        public ShrinkingDistance distance() {
            return inner.distance();
        }
    }
}
