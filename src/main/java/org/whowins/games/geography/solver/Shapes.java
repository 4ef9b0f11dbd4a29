package org.whowins.games.geography.solver;

/**
 * The search of simple graphs on at most 11 vertices, and its memo. A position is remembered by its adjacency matrix
 * after renaming: first the mover's vertex, then the rival's, then the others in an order that depends little on their
 * names. Equal keys are thus the same game, and isomorphic positions mostly have equal keys. As a key does not refer to
 * a graph, one instance can serve a whole stream, where nearly every position is met again and again. Not for several
 * threads.
 */
public final class Shapes {
    /** Their 55 pairs fit in a word. */
    static final int MOST_VERTICES = 11;

    private static final long TOGETHER = Memo.question(true, 0, 0);
    private static final long APART = Memo.question(true, 0, 1);

    private final Memo memo;
    private final int[] neighbours = new int[MOST_VERTICES];
    private final int[] order = new int[MOST_VERTICES];
    private final long[] key = new long[1];
    private int vertices;
    private Allowance allowance;

    /** @param bytes the memo's size, at which it starts to forget */
    public Shapes(long bytes) {
        memo = new Memo(1, bytes);
    }

    /** Whether the player to move wins on the board's free edges. */
    boolean wins(MaskBoard board, int mover, int rival, Allowance left) {
        allowance = left;
        vertices = board.vertices;
        for (int vertex = 0; vertex < vertices; vertex++) {
            neighbours[vertex] = (int) board.neighbours(vertex);
        }
        return wins(mover, rival);
    }

    private boolean wins(int mover, int rival) {
        int exits = neighbours[mover];
        if (exits == 0 || neighbours[rival] == 0) {
            return exits != 0;
        }
        if ((exits & exits - 1) == 0) {
            return winsByAny(mover, exits, rival);
        }
        allowance.visit(vertices);
        long question = mover == rival ? TOGETHER : APART;
        long matrix = matrix(mover, rival);
        key[0] = matrix;
        int known = memo.get(question, key, 0);
        if (known != Memo.UNKNOWN) {
            return known == 1;
        }
        // A move onto or next to the rival can take an edge from it.
        int near = neighbours[rival] | 1 << rival;
        boolean wins = winsByAny(mover, exits & near, rival) || winsByAny(mover, exits & ~near, rival);
        key[0] = matrix;
        memo.put(question, key, 0, wins);
        return wins;
    }

    private boolean winsByAny(int mover, int exits, int rival) {
        boolean wins = false;
        for (int rest = exits; rest != 0 && !wins; rest &= rest - 1) {
            int to = Integer.numberOfTrailingZeros(rest);
            neighbours[mover] ^= 1 << to;
            neighbours[to] ^= 1 << mover;
            wins = !wins(rival, to);
            neighbours[mover] ^= 1 << to;
            neighbours[to] ^= 1 << mover;
        }
        return wins;
    }

    /** Vertices without edges are left out, so that graphs of different sizes share keys. */
    private long matrix(int mover, int rival) {
        int odd = 0;
        int others = 0;
        for (int vertex = 0; vertex < vertices; vertex++) {
            odd |= (Integer.bitCount(neighbours[vertex]) & 1) << vertex;
            others |= -neighbours[vertex] >>> 31 << vertex;
        }
        order[0] = mover;
        order[1] = rival;
        int tokens = mover == rival ? 1 : 2;
        int count = tokens;
        for (others &= ~(1 << mover | 1 << rival); others != 0; others &= others - 1) {
            int vertex = Integer.numberOfTrailingZeros(others);
            int around = neighbours[vertex];
            int traits = Integer.bitCount(around) << 18
                    | (around >> mover & 1) << 17
                    | (around >> rival & 1) << 16
                    | Integer.bitCount(around & odd) << 12
                    | Integer.bitCount(around & neighbours[mover]) << 8
                    | Integer.bitCount(around & neighbours[rival]) << 4
                    | vertex;
            // An insertion without a branch to mispredict.
            for (int place = tokens; place < count; place++) {
                int held = order[place];
                int lower = traits - held & traits - held >> 31;
                order[place] = held + lower;
                traits -= lower;
            }
            order[count++] = traits;
        }
        long matrix = 0;
        for (int row = count - 1; row > 0; row--) {
            int around = neighbours[order[row] & 15];
            for (int column = 0; column < row; column++) {
                matrix = matrix << 1 | around >> (order[column] & 15) & 1;
            }
        }
        return matrix;
    }
}
