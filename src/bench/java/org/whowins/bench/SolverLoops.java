package org.whowins.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.cycle.solver.Block;
import org.whowins.games.cycle.solver.DenseSolver;
import org.whowins.games.cycle.solver.Frame;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.solver.BouquetSolver;
import org.whowins.tools.search.Machine;
import org.whowins.tools.search.Tally;
import org.whowins.tools.search.cycle.CycleSearch;
import org.whowins.tools.search.cycle.SummaryCriterion;

/** The solvers' inner loops under JMH, warm and on one thread: nanoseconds for a cycle position, or for a bouquet. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SolverLoops {
    private static final RootedGraph BOUQUET =
            Bouquet.of(3, 3, 4, 4, 5, 6, 7, 8).graph();

    /** For JMH, which makes the instances. */
    public SolverLoops() {}

    @Benchmark
    @OperationsPerInvocation(100_000)
    public long cycleMemo() {
        return MemoSearch.compare(5, 9);
    }

    @Benchmark
    @OperationsPerInvocation(1_000_000_000)
    public void cycleSweep(Blackhole sink) {
        new DenseSolver(new Frame(9, 9), 1).<Consumer<Block>>solve(() -> block -> sink.consume(block.wins(0)));
    }

    @Benchmark
    @OperationsPerInvocation(1_000_000_000)
    public List<Tally> cycleSearch() {
        Machine machine = Machine.current();
        return new CycleSearch(9, 9, 9, SummaryCriterion.PROVED).run(new Machine(machine.heap(), 1), Progress.SILENT);
    }

    @Benchmark
    public boolean bouquetMemo() {
        return new Retrograde<>(new Geography(BOUQUET.graph())).wins(Geography.Position.start(BOUQUET.root()));
    }

    @Benchmark
    public boolean bouquetSolver() {
        return new BouquetSolver(BOUQUET).firstPlayerWins();
    }

    public static void main(String[] args) throws RunnerException {
        Map<String, Double> nanos = new HashMap<>();
        OptionsBuilder options = new OptionsBuilder();
        options.include(SolverLoops.class.getName()).shouldFailOnError(true).verbosity(VerboseMode.SILENT);
        for (RunResult result : new Runner(options.build()).run()) {
            nanos.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getScore());
        }
        System.out.println("| One thread, warm | Nanoseconds | Against the memo |");
        System.out.println("|---|--:|--:|");
        row("a cycle position: memo, 5 edges to weight 9", nanos.get("cycleMemo"), nanos.get("cycleMemo"));
        row("a cycle position: sweep, 9 edges to weight 9", nanos.get("cycleSweep"), nanos.get("cycleMemo"));
        row("the same, compared with the criterion", nanos.get("cycleSearch"), nanos.get("cycleMemo"));
        row("a bouquet of 8 cycles and 40 edges: memo", nanos.get("bouquetMemo"), nanos.get("bouquetMemo"));
        row("the same, by the bouquet solver", nanos.get("bouquetSolver"), nanos.get("bouquetMemo"));
    }

    private static void row(String name, double nanos, double baseline) {
        System.out.printf(Locale.ROOT, "| %s | %,.2f | %,.0f |%n", name, nanos, baseline / nanos);
    }
}
