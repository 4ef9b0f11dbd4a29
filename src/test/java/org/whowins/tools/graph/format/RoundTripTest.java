package org.whowins.tools.graph.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.apache.commons.csv.CSVFormat;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;
import org.jgrapht.nio.GraphExporter;
import org.jgrapht.nio.dot.DOTExporter;
import org.jgrapht.nio.graph6.Graph6Sparse6Exporter;
import org.jgrapht.nio.graph6.Graph6Sparse6Exporter.Format;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;

/** Random graphs go out through JGraphT and Commons CSV, and come back whole or, once damaged, with a message. */
class RoundTripTest {
    private static final List<String> STEMS = List.of("v", "Zoë ", "a,b;", "<&>", "say \"", "it's", "图");
    private static final String NOISE = "{}[]<>\"'\\/*#;,:=&-~?@ \t\n\r01aé\0";

    private record Written(NamedGraph graph, String text) {}

    @Property(tries = 30, seed = "1")
    void everyFormatRoundTrips(@ForAll @IntRange(min = 2, max = 70) int vertices, @ForAll Random random) {
        for (Written written : inEveryFormat(vertices, random)) {
            List<NamedGraph> read = Read.all(written.text.getBytes(StandardCharsets.UTF_8), Repeats.KEEP);
            assertEquals(
                    List.of(Read.words(written.graph)),
                    read.stream().map(Read::words).toList(),
                    written.text);
        }
    }

    @Property(tries = 90, seed = "1")
    void aDamagedFileGivesGraphsOrAMessage(@ForAll Random random) {
        for (Written written : inEveryFormat(2 + random.nextInt(5), random)) {
            byte[] damaged = damage(written.text, random);
            boolean refused = false;
            try {
                Read.all(damaged, Repeats.KEEP)
                        .forEach(graph -> assertEquals(
                                graph.graph().vertices(), graph.names().size()));
            } catch (BadInput fault) {
                assertTrue(fault.getMessage().matches("(?s)(line [1-9][0-9]*: |the ).+"), fault::getMessage);
                refused = true;
            } catch (RuntimeException crash) {
                throw new AssertionError(new String(damaged, StandardCharsets.UTF_8), crash);
            }
            Statistics.label("refused")
                    .collect(refused)
                    .coverage(seen -> seen.check(true).percentage(share -> share > 10 && share < 90));
        }
    }

    private static byte[] damage(String text, Random random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(damaged.length() + 1);
            int end = Math.min(damaged.length(), at + random.nextInt(random.nextBoolean() ? 2 : 30));
            switch (random.nextInt(3)) {
                case 0 -> damaged.delete(at, end);
                case 1 -> damaged.insert(random.nextInt(damaged.length() + 1), damaged.substring(at, end));
                default -> damaged.insert(at, NOISE.charAt(random.nextInt(NOISE.length())));
            }
        }
        return damaged.toString()
                .getBytes(random.nextInt(8) == 0 ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
    }

    private static List<Written> inEveryFormat(int vertices, Random random) {
        // When the last vertex has no edge, JGraphT may pad sparse6 so that nauty too reads a loop there.
        List<Graph.Edge> edges = new ArrayList<>(List.of(new Graph.Edge(0, vertices - 1)));
        for (int count = random.nextInt(2 * vertices); count > 0; count--) {
            edges.add(new Graph.Edge(random.nextInt(vertices), random.nextInt(vertices)));
        }
        List<String> numerals =
                IntStream.range(0, vertices).mapToObj(Integer::toString).toList();
        List<String> names = numerals.stream()
                .map(numeral -> STEMS.get(random.nextInt(STEMS.size())) + numeral)
                .toList();
        NamedGraph numbered = new NamedGraph(new Graph(vertices, edges), numerals, "", 1);
        NamedGraph named = new NamedGraph(numbered.graph(), names, "", 1);
        edges.removeIf(edge -> edge.a() == edge.b());
        NamedGraph simple = new NamedGraph(new Graph(vertices, edges), numerals, "", 1).merged();
        return List.of(
                exported(simple, new Graph6Sparse6Exporter<>(Format.GRAPH6)),
                exported(numbered, new Graph6Sparse6Exporter<>(Format.SPARSE6)),
                exported(
                        named,
                        new DOTExporter<>(vertex -> '"' + names.get(vertex).replace("\"", "\\\"") + '"')),
                exported(named, new GraphMLExporter<>(names::get)),
                table(numbered, ' '),
                table(named, ",;\t".charAt(random.nextInt(3))));
    }

    private static Written exported(NamedGraph named, GraphExporter<Integer, DefaultEdge> exporter) {
        Pseudograph<Integer, DefaultEdge> graph = new Pseudograph<>(DefaultEdge.class);
        IntStream.range(0, named.graph().vertices()).forEach(graph::addVertex);
        named.graph().edges().forEach(edge -> graph.addEdge(edge.a(), edge.b()));
        StringWriter text = new StringWriter();
        exporter.exportGraph(graph, text);
        return new Written(named, text.toString());
    }

    private static Written table(NamedGraph named, char separator) {
        CSVFormat format = CSVFormat.EXCEL.builder().setDelimiter(separator).get();
        List<String> rows = new ArrayList<>(List.of(format.format("source", "target")));
        for (Graph.Edge edge : named.graph().edges()) {
            rows.add(format.format(named.names().get(edge.a()), named.names().get(edge.b())));
        }
        named.names().forEach(name -> rows.add(format.format(name) + separator));
        return new Written(named, String.join("\r\n", rows));
    }
}
