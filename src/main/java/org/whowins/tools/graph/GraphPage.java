package org.whowins.tools.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

    /** @param won whether the first player wins from here, when several roots were solved */
    public record Vertex(String name, long x, long y, boolean won, boolean undecided) {}

    /** A section as it is shown. A graph too large to draw has no vertices and no edges here. */
    public record Shown(
            Section section,
            List<Game> games,
            int width,
            long top,
            long height,
            List<Vertex> vertices,
            List<String> edges) {}

    private final List<Shown> shown = new ArrayList<>();

    /** Only the first graphs of a stream are kept. */
    public boolean hasRoom() {
        return shown.size() < MOST_GRAPHS;
    }

    public void add(Section section) {
        Graph graph = section.graph;
        if (graph.vertices() == 0 || !GraphDrawing.canDraw(graph)) {
            shown.add(new Shown(section, fitting(section.games), 0, 0, 0, List.of(), List.of()));
            return;
        }
        int width = GraphDrawing.widthFor(graph);
        GraphDrawing drawing = new GraphDrawing(graph, width, width * 7 / 8, MARGIN);
        List<Integer> winning = section.games.stream()
                .filter(game -> section.games.size() + section.undecided.size() > 1 && game.play.firstPlayerWins())
                .map(Game::root)
                .toList();
        List<Vertex> vertices = IntStream.range(0, graph.vertices())
                .mapToObj(vertex -> new Vertex(
                        section.names.get(vertex),
                        Math.round(drawing.x(vertex)),
                        Math.round(drawing.y(vertex)),
                        winning.contains(vertex),
                        section.undecided.contains(vertex)))
                .toList();
        long top = vertices.stream().mapToLong(Vertex::y).min().orElseThrow() - MARGIN;
        long bottom = vertices.stream().mapToLong(Vertex::y).max().orElseThrow() + MARGIN;
        shown.add(new Shown(section, fitting(section.games), width, top, bottom - top, vertices, drawing.outlines()));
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
