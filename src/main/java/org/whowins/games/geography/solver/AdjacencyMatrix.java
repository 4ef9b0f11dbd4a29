package org.whowins.games.geography.solver;

/** A simple graph on few vertices, which is packed into a word after its vertices are sorted. */
final class AdjacencyMatrix {
    /** Their 55 pairs fit in a word. */
    static final int MOST_VERTICES = 11;

    /** An entry of the {@link #order} has its vertex in so many bits. */
    static final int VERTEX_BITS = 4;

    static final int VERTEX = (1 << VERTEX_BITS) - 1;

    private static final long MIX = 0x9E3779B97F4A7C15L;

    /** A word holds five rows of the matrix, each of this many bits. */
    private static final int STRIDE = 12;

    private static final int ROWS = 5;
    private static final long FIRST_COLUMN = 0x001_001_001_001_001L;

    /** What lies above the diagonal in rows 0 to 4. The pairs among vertices 5 to 10 fill the rest of those rows. */
    private static final long UPPER = 0x7E0_7F0_7F8_7FC_7FEL;

    private static final long LOWER = 0x01F_00F_007_003_001L;

    final int[] neighbours = new int[MOST_VERTICES];

    /** The sorted vertices, each in the lowest four bits below what it was sorted by. */
    final int[] order = new int[MOST_VERTICES];

    /** Takes over the board's free edges. */
    void copy(MaskBoard board) {
        for (int vertex = 0; vertex < board.vertices; vertex++) {
            neighbours[vertex] = (int) board.neighbours(vertex);
        }
    }

    void flip(int one, int other) {
        neighbours[one] ^= 1 << other;
        neighbours[other] ^= 1 << one;
    }

    /** Adds to the sorted {@code order[from .. to - 1]}, without a branch to mispredict. The entry is not negative. */
    void insert(int entry, int from, int to) {
        int highest = entry;
        for (int place = from; place < to; place++) {
            int held = order[place];
            int lower = highest - held & highest - held >> 31;
            order[place] = held + lower;
            highest -= lower;
        }
        order[to] = highest;
    }

    /** The edges among the first vertices of the order, in 59 bits. */
    long packed(int count) {
        long upperRows = 0;
        long lowerRows = 0;
        for (int row = 0; row < Math.min(count, ROWS); row++) {
            upperRows |= (long) neighbours[order[row] & VERTEX] << row * STRIDE;
        }
        for (int row = ROWS + 1; row < count; row++) {
            lowerRows |= (long) neighbours[order[row] & VERTEX] << (row - ROWS - 1) * STRIDE;
        }
        long upper = 0;
        long lower = 0;
        for (int column = 1; column < count; column++) {
            upper |= (upperRows >> (order[column] & VERTEX) & FIRST_COLUMN) << column;
            lower |= (lowerRows >> (order[column] & VERTEX) & FIRST_COLUMN) << column;
        }
        return upper & UPPER | lower >> ROWS & LOWER;
    }

    /** Spreads the bits of a key that was made of a {@link #packed} matrix. */
    static long hash(long key) {
        long hash = (key ^ key >>> 29) * MIX;
        hash = (hash ^ hash >>> 32) * MIX;
        return hash ^ hash >>> 40;
    }
}
