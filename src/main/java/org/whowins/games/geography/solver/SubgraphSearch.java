package org.whowins.games.geography.solver;

/**
 * Solves a small simple graph for all places of the two tokens at once, from its subgraphs with one edge less. That is far
 * more than one position needs, but the graphs of a census are each other's subgraphs, so there it costs a lookup an edge.
 */
final class SubgraphSearch {
    /** A smaller graph is filled up with isolated vertices. */
    static final int VERTICES = 10;

    /** An entry has a row for each vertex of the rival: the set of the mover's vertices that lose. */
    private static final int ROWS_IN_A_WORD = 5;

    private static final int MIX = 0x9E3779B9;

    private final Subgraphs known;
    private final AdjacencyMatrix matrix = new AdjacencyMatrix();
    private final int[] neighbours = matrix.neighbours;
    private final int[] colours = new int[VERTICES];

    /** The entry of the last graph that was looked up, in sorted names. */
    private final long[] entry = new long[2];

    /** The sorted name of each vertex of that graph, in four bits. */
    private long names;

    /** So that no graph spends much of its own time limit on the others. */
    private int triesLeft = 1 << 13;

    SubgraphSearch(Subgraphs known) {
        this.known = known;
        known.countAGraph();
    }

    /** 1 if the mover wins on the board's free edges, 0 if not, or {@link Memo#UNKNOWN} if that takes too many new entries. */
    int wins(MaskBoard board, int mover, int rival) {
        matrix.copy(board);
        return lookUp() ? ~losers(rival) >> mover & 1 : Memo.UNKNOWN;
    }

    /** Fills {@link #entry} and {@link #names} for the graph as it stands, unless the tries run out. */
    private boolean lookUp() {
        sort();
        long key = matrix.packed(VERTICES) << 1 | 1;
        names = 0;
        for (int place = 0; place < VERTICES; place++) {
            names |= (long) place << 4 * (matrix.order[place] & 15);
        }
        return known.get(key, entry) || triesLeft-- > 0 && known.mayTry() && solve(key, names);
    }

    private boolean solve(long key, long ownNames) {
        // For each vertex of the mover, the rival's vertices against which some move wins.
        int[] beaten = new int[VERTICES];
        for (int one = 0; one < VERTICES; one++) {
            for (int rest = neighbours[one] & -1 << one; rest != 0; rest &= rest - 1) {
                int other = Integer.numberOfTrailingZeros(rest);
                matrix.flip(one, other);
                boolean solved = lookUp();
                matrix.flip(one, other);
                if (!solved) {
                    return false;
                }
                beaten[one] |= losers(other);
                beaten[other] |= losers(one);
            }
        }
        names = ownNames;
        entry[0] = 0;
        entry[1] = 0;
        for (int rival = 0; rival < VERTICES; rival++) {
            long row = 0;
            for (int mover = 0; mover < VERTICES; mover++) {
                row |= (~beaten[mover] >> rival & 1L) << name(mover);
            }
            entry[name(rival) / ROWS_IN_A_WORD] |= row << name(rival) % ROWS_IN_A_WORD * VERTICES;
        }
        known.put(key, entry);
        return true;
    }

    /** The mover's vertices that lose against this one, in the last graph that was looked up. */
    private int losers(int rival) {
        int row = (int) (entry[name(rival) / ROWS_IN_A_WORD] >> name(rival) % ROWS_IN_A_WORD * VERTICES);
        int losers = 0;
        for (int mover = 0; mover < VERTICES; mover++) {
            losers |= (row >> name(mover) & 1) << mover;
        }
        return losers;
    }

    private int name(int vertex) {
        return (int) (names >> 4 * vertex) & 15;
    }

    /** Any order is right. One that depends little on the names lets isomorphic graphs share an entry. */
    private void sort() {
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            colours[vertex] = Integer.bitCount(neighbours[vertex]) << 29;
        }
        refine();
        refine();
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            matrix.insert(colours[vertex] >>> 5 << 4 | vertex, 0, vertex);
        }
    }

    /** Mixes into each colour how many neighbours have each of a colour's three highest bits. */
    private void refine() {
        int first = 0;
        int second = 0;
        int third = 0;
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            first |= colours[vertex] >>> 31 << vertex;
            second |= (colours[vertex] >> 30 & 1) << vertex;
            third |= (colours[vertex] >> 29 & 1) << vertex;
        }
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            int around = neighbours[vertex];
            colours[vertex] = MIX
                    * (colours[vertex] >>> 16 << 12
                            | Integer.bitCount(around & first) << 8
                            | Integer.bitCount(around & second) << 4
                            | Integer.bitCount(around & third));
        }
    }
}
