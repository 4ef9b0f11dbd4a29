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

    private static final int ALL_VERTICES = (1 << VERTICES) - 1;
    private static final int MIX = 0x9E3779B9;

    private final Subgraphs known;
    private final AdjacencyMatrix matrix = new AdjacencyMatrix();
    private final int[] neighbours = matrix.neighbours;
    private final int[] colours = new int[VERTICES];

    /** Room for {@link Subgraphs#get} to copy an entry into. It is read at once, and holds nothing between calls. */
    private final long[] copied = new long[2];

    /** So that no graph spends much of its own time limit on the others. */
    private int triesLeft = 1 << 13;

    SubgraphSearch(Subgraphs known) {
        this.known = known;
        known.countAGraph();
    }

    /** 1 if the mover wins on the board's free edges, 0 if not, or {@link Memo#UNKNOWN} if that takes too many new entries. */
    int wins(MaskBoard board, int mover, int rival) {
        matrix.copy(board);
        int losers = losersAgainst(rival, rival);
        if (losers == Memo.UNKNOWN) {
            return Memo.UNKNOWN;
        }
        known.answers.increment();
        return ~losers >> mover & 1;
    }

    /**
     * In the graph as it stands, the mover's vertices that lose against a rival on {@code one}, and above them those that lose against
     * {@code other}. It is {@link Memo#UNKNOWN} if the tries run out.
     */
    private int losersAgainst(int one, int other) {
        long names = sortedNames();
        long key = matrix.packed(VERTICES) << 1 | 1;
        long[] entry = known.get(key, copied) ? copied : solve(key, names);
        return entry == null ? Memo.UNKNOWN : losers(entry, names, one) | losers(entry, names, other) << VERTICES;
    }

    /** Makes and stores the entry of the graph as it stands. Null if the tries run out. */
    private long[] solve(long key, long names) {
        if (triesLeft-- <= 0 || !known.mayTry()) {
            return null;
        }
        // For each vertex of the mover, the rival's vertices against which some move wins.
        int[] beaten = new int[VERTICES];
        for (int one = 0; one < VERTICES; one++) {
            for (int rest = neighbours[one] & -1 << one; rest != 0; rest &= rest - 1) {
                int other = Integer.numberOfTrailingZeros(rest);
                matrix.flip(one, other);
                int losers = losersAgainst(one, other);
                matrix.flip(one, other);
                if (losers == Memo.UNKNOWN) {
                    return null;
                }
                beaten[one] |= losers >> VERTICES;
                beaten[other] |= losers & ALL_VERTICES;
            }
        }
        long[] entry = entry(beaten, names);
        known.put(key, entry);
        return entry;
    }

    private static long[] entry(int[] beaten, long names) {
        long[] entry = new long[2];
        for (int rival = 0; rival < VERTICES; rival++) {
            long row = 0;
            for (int mover = 0; mover < VERTICES; mover++) {
                row |= (~beaten[mover] >> rival & 1L) << name(names, mover);
            }
            int sorted = name(names, rival);
            entry[sorted / ROWS_IN_A_WORD] |= row << sorted % ROWS_IN_A_WORD * VERTICES;
        }
        return entry;
    }

    /** The mover's vertices that lose against this one. */
    private static int losers(long[] entry, long names, int rival) {
        int sorted = name(names, rival);
        int row = (int) (entry[sorted / ROWS_IN_A_WORD] >> sorted % ROWS_IN_A_WORD * VERTICES);
        int losers = 0;
        for (int mover = 0; mover < VERTICES; mover++) {
            losers |= (row >> name(names, mover) & 1) << mover;
        }
        return losers;
    }

    private static int name(long names, int vertex) {
        return (int) (names >> AdjacencyMatrix.VERTEX_BITS * vertex) & AdjacencyMatrix.VERTEX;
    }

    /** Sorts the vertices, and returns each one's place in the order, side by side in a word. An entry calls them by those names. */
    private long sortedNames() {
        sort();
        long names = 0;
        for (int place = 0; place < VERTICES; place++) {
            names |= (long) place << AdjacencyMatrix.VERTEX_BITS * (matrix.order[place] & AdjacencyMatrix.VERTEX);
        }
        return names;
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
