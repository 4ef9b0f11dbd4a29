package org.whowins.tools.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.whowins.core.model.Picture;
import org.whowins.core.model.ShortNames;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.picture.GraphDrawing;

/** The page of the {@code graph} command: each graph drawn once, with its lines of play to step through. */
public final class GraphPage {
    static final int MOST_GRAPHS = 50;

    /** Of all the strategies of one graph. */
    static final int MOST_POSITIONS = 8000;

    private static final int MOST_MOVES_PER_GRAPH = 5000;
    private static final int MARGIN = 44;
    private static final int LABEL_HEIGHT = 16;

    /**
     * @param root a vertex, or {@code Geography.UNPLACED}
     * @param strategy for the page's script; empty if it is too large
     */
    public record Game(int root, int rival, String verdict, String reason, Play play, String strategy) {}

    /** @param games the starts that were decided */
    public record Section(
            String title,
            String size,
            String summary,
            Graph graph,
            List<String> names,
            List<Game> games,
            List<Integer> undecided) {}

    /**
     * @param label the name, shortened
     * @param above whether the label stands above the vertex, since below it would cover another
     * @param won whether the first player wins from here, when several roots were solved
     */
    public record Vertex(String name, String label, boolean above, long x, long y, boolean won, boolean undecided) {}

    /** The part of the plane that holds the vertices with their loops and labels. */
    public record View(long left, long top, long width, long height) {
        static View around(List<Vertex> vertices) {
            LongSummaryStatistics across = vertices.stream()
                    .flatMapToLong(vertex -> LongStream.of(vertex.x - reach(vertex), vertex.x + reach(vertex)))
                    .summaryStatistics();
            LongSummaryStatistics down = vertices.stream()
                    .flatMapToLong(vertex -> LongStream.of(vertex.y - MARGIN, vertex.y + MARGIN))
                    .summaryStatistics();
            return new View(
                    across.getMin(), down.getMin(), across.getMax() - across.getMin(), down.getMax() - down.getMin());
        }

        private static long reach(Vertex vertex) {
            return Math.max(MARGIN, Math.round(Picture.widthOf("label", vertex.label) / 2));
        }
    }

    /** A section as it is shown. A graph too large to draw has no vertices and no edges here. */
    public record Shown(Section section, List<Game> games, View view, List<Vertex> vertices, List<String> edges) {}

    private final List<Shown> shown = new ArrayList<>();

    /** Only the first graphs of a stream are kept. */
    public boolean hasRoom() {
        return shown.size() < MOST_GRAPHS;
    }

    public void add(Section section) {
        Graph graph = section.graph;
        if (graph.vertices() == 0 || !GraphDrawing.canDraw(graph)) {
            shown.add(new Shown(section, fitting(section.games), new View(0, 0, 0, 0), List.of(), List.of()));
            return;
        }
        int width = GraphDrawing.widthFor(graph);
        GraphDrawing drawing = new GraphDrawing(graph, width, width * 7 / 8, MARGIN);
        List<Integer> winning = section.games.stream()
                .filter(game -> section.games.size() + section.undecided.size() > 1 && game.play.firstPlayerWins())
                .map(Game::root)
                .toList();
        List<String> labels = ShortNames.of(section.names);
        BitSet above = labelsAbove(labels, drawing);
        List<Vertex> vertices = IntStream.range(0, graph.vertices())
                .mapToObj(vertex -> new Vertex(
                        section.names.get(vertex),
                        labels.get(vertex),
                        above.get(vertex),
                        Math.round(drawing.x(vertex)),
                        Math.round(drawing.y(vertex)),
                        winning.contains(vertex),
                        section.undecided.contains(vertex)))
                .toList();
        shown.add(new Shown(section, fitting(section.games), View.around(vertices), vertices, drawing.outlines()));
    }

    /** Each label goes to the side where it covers less of those before it. */
    private static BitSet labelsAbove(List<String> labels, GraphDrawing drawing) {
        double[] widths = labels.stream()
                .mapToDouble(label -> Picture.widthOf("label", label))
                .toArray();
        BitSet above = new BitSet();
        for (int one = 0; one < labels.size(); one++) {
            double coveredAbove = 0;
            double coveredBelow = 0;
            for (int other = 0; other < one; other++) {
                if (Math.abs(drawing.y(one) - drawing.y(other)) < LABEL_HEIGHT) {
                    double covered = Math.max(
                            0, (widths[one] + widths[other]) / 2 - Math.abs(drawing.x(one) - drawing.x(other)));
                    coveredAbove += above.get(other) ? covered : 0;
                    coveredBelow += above.get(other) ? 0 : covered;
                }
            }
            above.set(one, coveredAbove < coveredBelow);
        }
        return above;
    }

    private static List<Game> fitting(List<Game> games) {
        List<Game> kept = new ArrayList<>();
        int room = MOST_MOVES_PER_GRAPH;
        for (Game game : games) {
            Play play = game.play;
            if (play.line().size() >= room) {
                if (kept.isEmpty()) {
                    Play start = new Play(play.firstPlayerWins(), play.line().subList(0, room - 1), false);
                    kept.add(new Game(game.root, game.rival, game.verdict, game.reason, start, game.strategy));
                }
                break;
            }
            kept.add(game);
            room -= play.line().size() + 1;
        }
        return kept;
    }

    /** @param graphs how many the whole input had, of which {@code totals} speaks */
    public Map<String, Object> model(long graphs, String totals, String remark) {
        return Map.of("shown", shown, "graphs", graphs, "totals", totals, "remark", remark);
    }
}
