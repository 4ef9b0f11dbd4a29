package org.whowins.tools.graph;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.answer.GraphAnswer;
import org.whowins.games.geography.picture.GraphDrawing;

/**
 * A graph and its line of play as a file that stands alone. The first player's moves are solid, the second's dashed, and each
 * has its number. A root is shaded; of all roots, those that the first player wins are.
 */
final class GraphFigure {
    static final String MARK = "Drawn by whowins";
    private static final int MARGIN = 60;
    private static final List<String> COLOURS = List.of("888888", "0072B2", "D55E00");

    private final SolvedGraph solved;
    private final Graph graph;

    /** By edge, the number of the move that crosses it; 0 if none does. */
    private final int[] moves;

    GraphFigure(SolvedGraph solved) {
        this.solved = solved;
        graph = solved.named().graph();
        moves = new int[graph.edges().size()];
        List<Geography.Move> line = solved.allRoots() || solved.limit().isPresent()
                ? List.of()
                : solved.answers().get(0).play().line();
        IntStream.range(0, line.size()).forEach(index -> moves[line.get(index).edge()] = index + 1);
    }

    /** The text of a file with this ending. */
    String source(String ending) {
        if (!List.of("svg", "tex").contains(ending)) {
            return dot();
        }
        if (graph.vertices() == 0 || !GraphDrawing.canDraw(graph)) {
            throw BadInput.atLine(
                    solved.named().line(),
                    "a figure holds 1 to 500 vertices and 3,000 edges; ask for a .dot file, and let Graphviz draw it");
        }
        int width = GraphDrawing.widthFor(graph);
        GraphDrawing drawing = new GraphDrawing(graph, width, width * 7 / 8, MARGIN);
        return ending.equals("svg") ? svg(drawing) : tikz(drawing);
    }

    private String svg(GraphDrawing drawing) {
        DoubleSummaryStatistics x = vertices().mapToDouble(drawing::x).summaryStatistics();
        DoubleSummaryStatistics y = vertices().mapToDouble(drawing::y).summaryStatistics();
        int margin = Math.max(
                MARGIN,
                4 * vertices().map(vertex -> name(vertex).length()).max().orElse(0));
        List<String> outlines = drawing.outlines();
        return text(
                        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%.0f %.0f %.0f %.0f' width='%3$.0f' height='%4$.0f' font-family='sans-serif' font-size='12' text-anchor='middle'>\n<!-- %s -->\n",
                        x.getMin() - margin,
                        y.getMin() - MARGIN,
                        x.getMax() - x.getMin() + 2 * margin,
                        y.getMax() - y.getMin() + 2 * MARGIN,
                        MARK)
                + lines(
                        edges(),
                        edge -> text(
                                "<path d='%s' fill='none' stroke='#%s' stroke-width='%d'%s/>",
                                outlines.get(edge),
                                COLOURS.get(player(edge)),
                                moves[edge] > 0 ? 3 : 1,
                                player(edge) == 2 ? " stroke-dasharray='7 4'" : ""))
                + lines(
                        edges().filter(edge -> moves[edge] > 0),
                        edge -> text(
                                "<circle cx='%.1f' cy='%.1f' r='8' fill='white'/><text x='%1$.1f' y='%2$.1f' dy='4' fill='#%s'>%d</text>",
                                drawing.middle(edge)[0],
                                drawing.middle(edge)[1],
                                COLOURS.get(player(edge)),
                                moves[edge]))
                + lines(
                        vertices(),
                        vertex -> text(
                                "<circle cx='%.1f' cy='%.1f' r='12' fill='%s' stroke='black'/><text x='%1$.1f' y='%2$.1f' dy='%d'>%s</text>",
                                drawing.x(vertex),
                                drawing.y(vertex),
                                isShaded(vertex) ? "#cccccc" : "white",
                                fits(vertex) ? 4 : 26,
                                StringEscapeUtils.escapeXml10(name(vertex))))
                + "</svg>\n";
    }

    private String tikz(GraphDrawing drawing) {
        List<String> outlines = drawing.outlines();
        return text("""
                %% %s
                \\documentclass[tikz,border=4pt]{standalone}
                \\usepackage[T1]{fontenc}
                \\usetikzlibrary{svg.path}
                \\begin{document}
                \\begin{tikzpicture}[scale=0.7, yscale=-1, font=\\small,
                  player0/.style={gray}, player1/.style={blue!70!black, very thick},
                  player2/.style={orange!80!black, very thick, dashed},
                  move/.style={fill=white, inner sep=1pt, font=\\scriptsize},
                  vertex/.style={circle, draw, inner sep=0pt, minimum size=16pt}]
                """, MARK)
                + lines(edges(), edge -> text("\\draw[player%d] svg {%s};", player(edge), outlines.get(edge)))
                + lines(
                        edges().filter(edge -> moves[edge] > 0),
                        edge -> text(
                                "\\node[player%d, move] at (%.1fpt, %.1fpt) {%d};",
                                player(edge), drawing.middle(edge)[0], drawing.middle(edge)[1], moves[edge]))
                + lines(
                        vertices(),
                        vertex -> text(
                                        "\\node[vertex, fill=%s] (v%d) at (%.1fpt, %.1fpt) {%s};",
                                        isShaded(vertex) ? "black!20" : "white",
                                        vertex,
                                        drawing.x(vertex),
                                        drawing.y(vertex),
                                        fits(vertex) ? tex(name(vertex)) : "")
                                + (fits(vertex)
                                        ? ""
                                        : text(" \\node[below] at (v%d.south) {%s};", vertex, tex(name(vertex)))))
                + "\\end{tikzpicture}\n\\end{document}\n";
    }

    private static String tex(String name) {
        return Pattern.compile("[\\\\{}$&#^_~%\"<>|]")
                .matcher(name)
                .replaceAll(sign -> "\\\\symbol{" + (int) sign.group().charAt(0) + "}");
    }

    private String dot() {
        return "// " + MARK + "\ngraph {\n"
                + lines(
                        vertices(),
                        vertex -> text("  %s%s;", dotName(vertex), isShaded(vertex) ? " [style=filled]" : ""))
                + lines(
                        edges(),
                        edge -> "  " + dotName(graph.edges().get(edge).a()) + " -- "
                                + dotName(graph.edges().get(edge).b())
                                + (moves[edge] == 0
                                        ? ";"
                                        : text(
                                                " [label=%d, color=\"#%s\", penwidth=2, style=%s];",
                                                moves[edge],
                                                COLOURS.get(player(edge)),
                                                player(edge) == 2 ? "dashed" : "solid")))
                + "}\n";
    }

    private String dotName(int vertex) {
        return '"'
                + solved.name(vertex)
                        .replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;")
                + '"';
    }

    /** 1 or 2, or 0 for an edge that is not played. */
    private int player(int edge) {
        return moves[edge] == 0 ? 0 : 2 - moves[edge] % 2;
    }

    private boolean isShaded(int vertex) {
        GraphAnswer answer =
                solved.answers().get(Math.min(vertex, solved.answers().size() - 1));
        return solved.allRoots() ? answer.isWon() : answer.root() == vertex || answer.rival() == vertex;
    }

    private boolean fits(int vertex) {
        return name(vertex).length() <= 3;
    }

    private String name(int vertex) {
        return GraphWording.printable(solved.name(vertex));
    }

    private IntStream vertices() {
        return IntStream.range(0, graph.vertices());
    }

    private IntStream edges() {
        return IntStream.range(0, moves.length);
    }

    private static String lines(IntStream items, IntFunction<String> line) {
        return items.mapToObj(item -> line.apply(item) + "\n").collect(Collectors.joining());
    }

    private static String text(String format, Object... parts) {
        return String.format(Locale.ROOT, format, parts);
    }
}
