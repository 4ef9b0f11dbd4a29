package org.whowins.games.geography.solver;

/**
 * The search of simple graphs on at most 11 vertices. A position is remembered by its adjacency matrix after renaming: first
 * the mover's vertex, then the rival's, then the others in an order that depends little on their names. Equal keys are thus
 * the same game, and isomorphic positions mostly have equal keys.
 */
final class ShapeSearch {
    /** Their 55 pairs fit in a word. */
    static final int MOST_VERTICES = 11;

    /** A word holds five rows of the matrix, each of this many bits. */
    private static final int STRIDE = 12;

    private static final int ROWS = 5;
    private static final long FIRST_COLUMN = 0x001_001_001_001_001L;

    /** What lies above the diagonal in rows 0 to 4. The pairs among vertices 5 to 10 fill the rest of those rows. */
    private static final long UPPER = 0x7E0_7F0_7F8_7FC_7FEL;

    private static final long LOWER = 0x01F_00F_007_003_001L;

    private final Shapes shapes;
    private final Allowance allowance;
    private final int[] neighbours = new int[MOST_VERTICES];
    private final int[] order = new int[MOST_VERTICES];

    /** For each position on the line, the key after each move, by the move's far end. */
    private final long[] keys;

    private int top;
    private int vertices;

    ShapeSearch(Shapes shapes, Allowance allowance, Board board) {
        keys = new long[(board.edges + 1) * board.vertices];
        this.shapes = shapes;
        this.allowance = allowance;
    }

    /** Whether the player to move wins on the board's free edges. */
    boolean wins(MaskBoard board, int mover, int rival) {
        vertices = board.vertices;
        for (int vertex = 0; vertex < vertices; vertex++) {
            neighbours[vertex] = (int) board.neighbours(vertex);
        }
        return wins(mover, rival);
    }

    private boolean wins(int mover, int rival) {
        int exits = neighbours[mover];
        if (hasChoice(mover, rival)) {
            return wins(mover, rival, key(mover, rival));
        }
        return exits != 0 && (isCutOff(rival, mover) || winsBy(mover, Integer.numberOfTrailingZeros(exits), rival, 0));
    }

    private boolean hasChoice(int mover, int rival) {
        return (neighbours[mover] & neighbours[mover] - 1) != 0 && !isCutOff(rival, mover);
    }

    /** Whether the rival is stuck, or is once the mover has crossed the edge between them. */
    private boolean isCutOff(int rival, int mover) {
        return (neighbours[rival] & ~(1 << mover)) == 0;
    }

    private boolean wins(int mover, int rival, long key) {
        int known = shapes.get(key);
        if (known != Memo.UNKNOWN) {
            return known == 1;
        }
        allowance.visit(vertices * vertices);
        int base = top;
        boolean wins = choose(mover, rival);
        top = base;
        shapes.put(key, wins);
        return wins;
    }

    /** Waiting for memory costs more than making a key, so all the moves' entries are fetched together. */
    private boolean choose(int mover, int rival) {
        int base = top;
        int exits = neighbours[mover];
        for (int rest = exits; rest != 0; rest &= rest - 1) {
            int to = Integer.numberOfTrailingZeros(rest);
            flip(mover, to);
            keys[base + to] = hasChoice(rival, to) ? key(rival, to) : 0;
            flip(mover, to);
        }
        top += vertices;
        for (int rest = exits; rest != 0; rest &= rest - 1) {
            keys[top] ^= shapes.touch(keys[base + Integer.numberOfTrailingZeros(rest)]);
        }
        for (int rest = exits; rest != 0; rest &= rest - 1) {
            long key = keys[base + Integer.numberOfTrailingZeros(rest)];
            if (key != 0 && shapes.get(key) == 0) {
                return true;
            }
        }
        while (exits != 0) {
            int to = mostPromising(exits);
            exits ^= 1 << to;
            if (winsBy(mover, to, rival, keys[base + to])) {
                return true;
            }
        }
        return false;
    }

    /** The far end with the fewest edges, if it leaves a choice. */
    private int mostPromising(int exits) {
        int best = 0;
        for (int rest = exits; rest != 0; rest &= rest - 1) {
            int to = Integer.numberOfTrailingZeros(rest);
            best = Math.max(
                    best,
                    ((Integer.bitCount(neighbours[to]) > 2 ? 32 : 16) - Integer.bitCount(neighbours[to])) << 4 | to);
        }
        return best & 15;
    }

    /** @param key of the position after the move; 0 if it has not been made */
    private boolean winsBy(int mover, int to, int rival, long key) {
        flip(mover, to);
        boolean wins = key == 0 ? !wins(rival, to) : !wins(rival, to, key);
        flip(mover, to);
        return wins;
    }

    private void flip(int one, int other) {
        neighbours[one] ^= 1 << other;
        neighbours[other] ^= 1 << one;
    }

    /** Vertices without edges are left out, so that graphs of different sizes share keys. */
    private long key(int mover, int rival) {
        int count = rename(mover, rival);
        long upperRows = 0;
        long lowerRows = 0;
        for (int row = 0; row < Math.min(count, ROWS); row++) {
            upperRows |= (long) neighbours[order[row] & 15] << row * STRIDE;
        }
        for (int row = ROWS + 1; row < count; row++) {
            lowerRows |= (long) neighbours[order[row] & 15] << (row - ROWS - 1) * STRIDE;
        }
        long upper = 0;
        long lower = 0;
        for (int column = 1; column < count; column++) {
            upper |= (upperRows >> (order[column] & 15) & FIRST_COLUMN) << column;
            lower |= (lowerRows >> (order[column] & 15) & FIRST_COLUMN) << column;
        }
        return (upper & UPPER | lower >> ROWS & LOWER) << 1 | (mover == rival ? 1 : 0);
    }

    /** Lists the vertices in {@link #order}, each in the lowest four bits, and counts them. */
    private int rename(int mover, int rival) {
        int odd = 0;
        int others = 0;
        for (int vertex = 0; vertex < vertices; vertex++) {
            odd ^= neighbours[vertex];
            others |= neighbours[vertex];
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
        return count;
    }
}
