package org.whowins.games;

import java.util.List;
import java.util.Optional;
import org.whowins.game.Features;
import org.whowins.game.Features.Name;
import org.whowins.game.Undefined;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.Structure;
import org.whowins.games.geography.bouquet.Bouquet;

/** The names for cycles, bouquets and graphs. They are counted here, so a fault in a criterion cannot reach a rule's input too. */
public final class Vocabularies {
    /** For cycles of at least one edge. */
    public static final Features<Cycle> CYCLE = new Features<>(
            List.of(
                    Name.ofInt("n"),
                    Name.ofInt("min"),
                    Name.ofInt("L"),
                    Name.ofInt("R"),
                    Name.ofInt("sum"),
                    Name.of("w", int[].class)),
            Vocabularies::ofCycle);

    public static final Features<Bouquet> BOUQUET = new Features<>(
            List.of(Name.ofInt("cycles"), Name.ofInt("odd"), Name.ofInt("edges"), Name.of("lengths", int[].class)),
            Vocabularies::ofBouquet);

    /** For connected simple graphs. */
    public static final Features<RootedGraph> GRAPH = new Features<>(
            List.of(
                    Name.ofInt("vertices"),
                    Name.ofInt("edges"),
                    Name.ofInt("rootDegree"),
                    Name.of("cactus", boolean.class),
                    Name.ofPartialInt("cycles"),
                    Name.ofPartialInt("odd")),
            Vocabularies::ofGraph);

    private Vocabularies() {}

    private static Object[] ofGraph(RootedGraph rooted) {
        Structure shape = new Structure(rooted);
        Optional<List<Integer>> cycles = shape.cactusCycles();
        return new Object[] {
            rooted.graph().vertices(),
            rooted.graph().edges().size(),
            shape.rootDegree(),
            cycles.isPresent(),
            cycles.<Object>map(List::size).orElseGet(() -> new Undefined("cycles", "cactus")),
            cycles.<Object>map(lengths ->
                            lengths.stream().mapToInt(length -> length % 2).sum())
                    .orElseGet(() -> new Undefined("odd", "cactus"))
        };
    }

    private static Object[] ofCycle(Cycle cycle) {
        int[] w = cycle.toArray();
        int first = 0;
        int last = 0;
        int sum = 0;
        for (int edge = 0; edge < w.length; edge++) {
            first = w[edge] < w[first] ? edge : first;
            last = w[edge] <= w[last] ? edge : last;
            sum += w[edge];
        }
        return new Object[] {w.length, w[first], first, w.length - 1 - last, sum, w};
    }

    private static Object[] ofBouquet(Bouquet bouquet) {
        int[] lengths = bouquet.toArray();
        int odd = 0;
        int edges = 0;
        for (int length : lengths) {
            odd += length % 2;
            edges += length;
        }
        return new Object[] {lengths.length, odd, edges, lengths};
    }
}
