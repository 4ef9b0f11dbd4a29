package org.whowins.games.geography.solver;

import java.util.Arrays;
import org.whowins.games.geography.Graph;

/** A board of any size, explored breadth first along its adjacency lists. */
final class ListBoard extends Board {
    private final int[] queue;
    /** A vertex has been reached if its mark is {@link #round}. */
    private final long[] mark;

    private long round;

    ListBoard(Graph graph) {
        super(graph);
        queue = new int[vertices];
        mark = new long[vertices];
    }

    @Override
    void flipped(int from, int exit) {
        // The free edges and the degrees are all the state that this board has.
    }

    @Override
    boolean reach(int start, int sought, long[] into, int at) {
        Arrays.fill(into, at, at + free.length, 0);
        mark[start] = ++round;
        queue[0] = start;
        int count = 1;
        int layerEnd = 1;
        region.edges = 0;
        region.depth = 0;
        region.odd = 0;
        region.deadEnds = 0;
        for (int head = 0; head < count; head++) {
            if (head == layerEnd) {
                region.depth++;
                layerEnd = count;
            }
            int vertex = queue[head];
            int parity = vertex == start ? 1 : 0;
            for (int exit = firstExit[vertex]; exit < firstExit[vertex + 1]; exit++) {
                if (isFree(exit)) {
                    int far = farEnd[exit];
                    into[at + (edgeOf[exit] >> 6)] |= 1L << edgeOf[exit];
                    region.edges += far <= vertex ? 1 : 0;
                    parity ^= far == vertex ? 0 : 1;
                    if (mark[far] != round) {
                        mark[far] = round;
                        queue[count++] = far;
                    }
                }
            }
            region.odd += parity;
            region.deadEnds += degree[vertex] == 1 && vertex != start ? 1 : 0;
        }
        region.vertices = count;
        return mark[sought] == round;
    }

    @Override
    void survey(int start) {
        // The walk has counted on its way.
    }

    @Override
    boolean areTwins(int one, int other) {
        return false;
    }
}
