package org.whowins.games.geography.solver;

import java.util.Arrays;
import org.whowins.games.geography.Graph;

/**
 * A graph whose edges are taken and put back. An exit is an edge as seen from one of its ends; a loop has one exit. The
 * exits of a vertex are numbered in a row and sorted by their far ends. Of parallel edges {@link Frames} offers only the first
 * free one, so that equal positions have equal sets of free edges.
 */
abstract sealed class Board permits MaskBoard, ListBoard {
    final int vertices;
    final int edges;
    /** The exits of {@code v} are {@code firstExit[v] .. firstExit[v + 1] - 1}. */
    final int[] firstExit;

    final int[] edgeOf;
    final int[] farEnd;
    /** The number of free exits at each vertex. */
    final int[] degree;
    /** Bit {@code e} is set while edge {@code e} is free. */
    final long[] free;

    /** What the last {@link #survey} found. */
    final Region region = new Region();

    Board(Graph graph) {
        vertices = graph.vertices();
        edges = graph.edges().size();
        Exits exits = Exits.of(graph);
        firstExit = exits.first();
        edgeOf = exits.edge();
        farEnd = exits.farEnd();
        degree = new int[vertices];
        Arrays.setAll(degree, this::exits);
        free = new long[(edges + Long.SIZE - 1) / Long.SIZE];
        // Every bit is set, but those beyond the last edge.
        Arrays.setAll(free, word -> -1L >>> Math.max(0, (word + 1) * Long.SIZE - edges));
    }

    static Board of(Graph graph) {
        return graph.vertices() <= Long.SIZE && graph.edges().size() <= MaskBoard.MOST_EDGES
                ? new MaskBoard(graph)
                : new ListBoard(graph);
    }

    /** How many exits a vertex has, free or not. */
    final int exits(int vertex) {
        return firstExit[vertex + 1] - firstExit[vertex];
    }

    final boolean isFree(int exit) {
        return isEdgeFree(edgeOf[exit]);
    }

    final boolean isEdgeFree(int edge) {
        return (free[edge >> 6] & 1L << edge) != 0;
    }

    /** The first free exit of a vertex that has one. */
    final int anyExit(int vertex) {
        int exit = firstExit[vertex];
        while (!isFree(exit)) {
            exit++;
        }
        return exit;
    }

    final void take(int from, int exit) {
        flip(from, exit, -1);
    }

    final void putBack(int from, int exit) {
        flip(from, exit, 1);
    }

    /** Takes an edge or puts it back without counting. It is for a search that never asks for a degree or a reach. */
    final void toggle(int edge) {
        free[edge >> 6] ^= 1L << edge;
    }

    private void flip(int from, int exit, int change) {
        int to = farEnd[exit];
        toggle(edgeOf[exit]);
        degree[from] += change;
        if (to != from) {
            degree[to] += change;
        }
        flipped(from, exit);
    }

    /** Called after an edge was taken or put back. */
    abstract void flipped(int from, int exit);

    /**
     * Writes the set of free edges that can be reached from {@code start} at {@code into[at ..]}, and says whether
     * {@code sought} can be reached.
     */
    abstract boolean reach(int start, int sought, long[] into, int at);

    /** Describes in {@link #region} what the last {@link #reach} from {@code start} came upon. */
    abstract void survey(int start);

    /** Whether swapping the two vertices is known to map the free edges onto themselves. */
    abstract boolean areTwins(int one, int other);
}
