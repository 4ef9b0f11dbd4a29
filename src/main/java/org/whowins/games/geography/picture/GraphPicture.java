package org.whowins.games.geography.picture;

import java.util.List;
import java.util.function.IntPredicate;
import org.whowins.game.Picture;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;

/** A rooted graph with numbered vertices. */
public final class GraphPicture {
    private static final int MARGIN = 40;

    private GraphPicture() {}

    /** {@code changed} is asked about the edges, by their index. */
    public static Picture of(RootedGraph rooted, IntPredicate changed) {
        Picture picture = new Picture();
        Graph graph = rooted.graph();
        if (!GraphDrawing.canDraw(graph)) {
            picture.text("note", Picture.WIDTH / 2.0, Picture.HEIGHT / 2.0, "too large to draw");
            return picture;
        }
        GraphDrawing drawing = new GraphDrawing(graph, Picture.WIDTH, Picture.HEIGHT, MARGIN);
        List<String> outlines = drawing.outlines();
        for (int index = 0; index < outlines.size(); index++) {
            if (changed.test(index)) {
                picture.path("halo", "%s", outlines.get(index));
            }
        }
        outlines.forEach(outline -> picture.path("edge", "%s", outline));
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            String style = vertex == rooted.start() ? "cell edited" : "cell";
            picture.dot(style, drawing.x(vertex), drawing.y(vertex), GraphDrawing.RADIUS);
            picture.text("label", drawing.x(vertex), drawing.y(vertex), Integer.toString(vertex));
        }
        return picture;
    }
}
