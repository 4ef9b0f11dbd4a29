package org.whowins.games.geography.solver;

import org.whowins.games.geography.Graph;

/** A board of at most 64 vertices, on which a set of vertices is one word. */
final class MaskBoard extends Board {
    /** Beyond this, the sets of edges are so wide that walking the lists is as fast. */
    static final int MOST_EDGES = 512;

    /** The vertices that a free edge joins to each vertex. */
    private final long[] neighbours;
    /** For each vertex, the set of its edges, free or not. */
    private final long[] edgesAt;
    /** Whether an exit is the last of its parallel ones, so that taking it parts two neighbours. */
    private final boolean[] last;

    private final boolean simple;
    private long oddVertices;
    private long reached;
    private int depth;

    MaskBoard(Graph graph) {
        super(graph);
        neighbours = new long[vertices];
        edgesAt = new long[vertices * free.length];
        last = new boolean[edgeOf.length];
        boolean plain = true;
        for (int vertex = 0; vertex < vertices; vertex++) {
            for (int exit = firstExit[vertex]; exit < firstExit[vertex + 1]; exit++) {
                neighbours[vertex] |= 1L << farEnd[exit];
                edgesAt[vertex * free.length + (edgeOf[exit] >> 6)] |= 1L << edgeOf[exit];
                last[exit] = exit + 1 == firstExit[vertex + 1] || farEnd[exit + 1] != farEnd[exit];
                plain &= last[exit] && farEnd[exit] != vertex;
                oddVertices ^= farEnd[exit] == vertex ? 0 : 1L << vertex;
            }
        }
        simple = plain;
    }

    @Override
    void flipped(int from, int exit) {
        int to = farEnd[exit];
        if (to != from) {
            oddVertices ^= 1L << from | 1L << to;
            if (last[exit]) {
                neighbours[from] ^= 1L << to;
                neighbours[to] ^= 1L << from;
            }
        }
    }

    @Override
    boolean reach(int start, int sought, long[] into, int at) {
        long seen = 1L << start;
        int layers = -1;
        for (long layer = seen; layer != 0; layers++) {
            long next = 0;
            for (; layer != 0; layer &= layer - 1) {
                next |= neighbours[Long.numberOfTrailingZeros(layer)];
            }
            layer = next & ~seen;
            seen |= layer;
        }
        for (int word = 0; word < free.length; word++) {
            long set = free[word];
            for (long rest = -1L >>> -vertices & ~seen; rest != 0; rest &= rest - 1) {
                set &= ~edgesAt[Long.numberOfTrailingZeros(rest) * free.length + word];
            }
            into[at + word] = set;
        }
        reached = seen;
        depth = layers;
        return (seen & 1L << sought) != 0;
    }

    @Override
    void survey(int start) {
        int ends = 0;
        int deadEnds = 0;
        for (long rest = reached; rest != 0; rest &= rest - 1) {
            int vertex = Long.numberOfTrailingZeros(rest);
            ends += degree[vertex] + (simple ? 0 : freeLoops(vertex));
            deadEnds += degree[vertex] == 1 && vertex != start ? 1 : 0;
        }
        region.vertices = Long.bitCount(reached);
        region.edges = ends / 2;
        region.depth = depth;
        region.odd = Long.bitCount(oddVertices & reached ^ 1L << start);
        region.deadEnds = deadEnds;
    }

    boolean isSimple() {
        return simple;
    }

    long neighbours(int vertex) {
        return neighbours[vertex];
    }

    private int freeLoops(int vertex) {
        int loops = 0;
        for (int exit = firstExit[vertex]; exit < firstExit[vertex + 1]; exit++) {
            loops += farEnd[exit] == vertex && isFree(exit) ? 1 : 0;
        }
        return loops;
    }

    @Override
    boolean areTwins(int one, int other) {
        return simple && ((neighbours[one] ^ neighbours[other]) & ~(1L << one | 1L << other)) == 0;
    }
}
