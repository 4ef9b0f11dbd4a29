package org.whowins.games.geography;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jgrapht.GraphMetrics;
import org.jgrapht.GraphTests;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;
import org.jgrapht.graph.SimpleGraph;
import org.whowins.core.model.Features;
import org.whowins.core.model.Undefined;

/** What a rule about graphs may name, and what a census lists. The graph may be of any kind. */
public final class GraphFeatures {
    /** For the free start, which has no root. */
    public static final Features<RootedGraph> UNROOTED = without("root", "rootDegree");

    public static final Features<RootedGraph> ROOTED = without();

    private record Feature(Features.Name name, BiFunction<RootedGraph, Structure, Object> value) {}

    private GraphFeatures() {}

    private static List<Feature> all() {
        return List.of(
                new Feature(
                        Features.Name.ofInt("vertices"),
                        (rooted, shape) -> rooted.graph().vertices()),
                new Feature(
                        Features.Name.ofInt("edges"),
                        (rooted, shape) -> rooted.graph().edges().size()),
                new Feature(Features.Name.ofInt("rootDegree"), (rooted, shape) -> shape.rootDegree()),
                new Feature(
                        Features.Name.of("cactus", boolean.class),
                        (rooted, shape) -> shape.cactusCycles().isPresent()),
                ofCactus("cycles", List::size),
                ofCactus(
                        "odd",
                        lengths ->
                                lengths.stream().mapToInt(length -> length % 2).sum()),
                costly("root", int.class, (rooted, shape) -> rooted.root()),
                costly(
                        "tree",
                        boolean.class,
                        (rooted, shape) -> shape.isConnected()
                                && rooted.graph().edges().size()
                                        == rooted.graph().vertices() - 1),
                costly("bipartite", boolean.class, (rooted, shape) -> GraphTests.isBipartite(view(rooted.graph()))),
                costly("bouquet", boolean.class, (rooted, shape) -> shape.isBouquet()),
                costly("bridges", int.class, (rooted, shape) -> shape.bridges()),
                costly(
                        "girth",
                        int.class,
                        (rooted, shape) ->
                                shape.bridges() == rooted.graph().edges().size()
                                        ? Integer.MAX_VALUE
                                        : GraphMetrics.getGirth(view(rooted.graph()))),
                costly("g", org.jgrapht.Graph.class, (rooted, shape) -> view(rooted.graph())));
    }

    private static Features<RootedGraph> without(String... names) {
        List<Feature> kept = all().stream()
                .filter(feature -> !List.of(names).contains(feature.name.name()))
                .toList();
        return new Features<>(kept.stream().map(Feature::name).toList(), rooted -> {
            Structure shape = new Structure(rooted);
            return kept.stream()
                    .map(feature -> feature.value.apply(rooted, shape))
                    .toArray();
        });
    }

    private static Feature costly(String name, Class<?> type, BiFunction<RootedGraph, Structure, Object> value) {
        return new Feature(
                Features.Name.of(name, type), (rooted, shape) -> (Supplier<Object>) () -> value.apply(rooted, shape));
    }

    private static Feature ofCactus(String name, Function<List<Integer>, Object> value) {
        return new Feature(
                Features.Name.ofPartialInt(name),
                (rooted, shape) -> shape.cactusCycles().map(value).orElseGet(() -> new Undefined(name, "cactus")));
    }

    /** It says that it is simple where it is, since some of JGraphT's algorithms ask. */
    private static org.jgrapht.Graph<Integer, DefaultEdge> view(Graph graph) {
        org.jgrapht.Graph<Integer, DefaultEdge> copy = new Structure(new RootedGraph(graph, 0)).isSimple()
                ? new SimpleGraph<>(DefaultEdge.class)
                : new Pseudograph<>(DefaultEdge.class);
        IntStream.range(0, graph.vertices()).forEach(copy::addVertex);
        graph.edges().forEach(edge -> copy.addEdge(edge.a(), edge.b()));
        return new AsUnmodifiableGraph<>(copy);
    }
}
