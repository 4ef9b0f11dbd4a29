package org.whowins.games.geography.solver;

/** Counts of the part of the graph that one token can reach, and the bounds on its longest trail that follow. */
final class Region {
    int vertices;
    int edges;
    /** The greatest distance from the token. */
    int depth;
    /** The vertices of odd degree, if the token's own vertex is given one edge more. This number is odd. */
    int odd;
    /** The vertices but the token's that have one exit. */
    int deadEnds;

    /** By Euler, a trail uses every edge if at most its end has odd degree. A shortest path is a trail too. */
    int trailAtLeast() {
        return odd == 1 ? edges : depth;
    }

    /** Each odd vertex but the trail's end keeps an unused edge, and only one dead end can be entered. */
    int trailAtMost() {
        if (edges == vertices - 1) {
            return depth;
        }
        return edges - Math.max(odd / 2, deadEnds - 1);
    }
}
