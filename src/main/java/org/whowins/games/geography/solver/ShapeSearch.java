package org.whowins.games.geography.solver;

/**
 * The search of simple graphs on at most 11 vertices. A position is remembered by its adjacency matrix after renaming: first
 * the mover's vertex, then the rival's, then the others in an order that depends little on their names. Equal keys are thus
 * the same game, and isomorphic positions mostly have equal keys.
 */
final class ShapeSearch {
    private static final int BEYOND_ANY_DEGREE = 16;

    private final Shapes shapes;
    private final Visits visits;
    private final AdjacencyMatrix matrix = new AdjacencyMatrix();
    private final int[] neighbours = matrix.neighbours;

    /** For each position on the line, the key after each move, by the move's far end. */
    private final long[] keys;

    private int top;
    private int vertices;

    ShapeSearch(Shapes shapes, Visits visits, Board board) {
        keys = new long[(board.edges + 1) * board.vertices];
        this.shapes = shapes;
        this.visits = visits;
    }

    /** Whether the player to move wins on the board's free edges. */
    boolean wins(MaskBoard board, int mover, int rival) {
        vertices = board.vertices;
        matrix.copy(board);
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
        visits.count(vertices * vertices);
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
            matrix.flip(mover, to);
            keys[base + to] = hasChoice(rival, to) ? key(rival, to) : 0;
            matrix.flip(mover, to);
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
            int edges = Integer.bitCount(neighbours[to]);
            int promise = (edges > 2 ? 2 * BEYOND_ANY_DEGREE : BEYOND_ANY_DEGREE) - edges;
            best = Math.max(best, promise << AdjacencyMatrix.VERTEX_BITS | to);
        }
        return best & AdjacencyMatrix.VERTEX;
    }

    /** @param key of the position after the move; 0 if it has not been made */
    private boolean winsBy(int mover, int to, int rival, long key) {
        matrix.flip(mover, to);
        boolean wins = key == 0 ? !wins(rival, to) : !wins(rival, to, key);
        matrix.flip(mover, to);
        return wins;
    }

    /** Vertices without edges are left out, so that graphs of different sizes share keys. */
    private long key(int mover, int rival) {
        return matrix.packed(sort(mover, rival)) << 1 | (mover == rival ? 1 : 0);
    }

    /** Returns how many vertices were sorted. */
    private int sort(int mover, int rival) {
        int odd = 0;
        int others = 0;
        for (int vertex = 0; vertex < vertices; vertex++) {
            odd ^= neighbours[vertex];
            others |= neighbours[vertex];
        }
        matrix.order[0] = mover;
        matrix.order[1] = rival;
        int tokens = mover == rival ? 1 : 2;
        int count = tokens;
        for (others &= ~(1 << mover | 1 << rival); others != 0; others &= others - 1) {
            int vertex = Integer.numberOfTrailingZeros(others);
            int around = neighbours[vertex];
            // Each count has four bits of its own, so the entries sort by the first trait in which they differ.
            int traits = Integer.bitCount(around) << 18
                    | (around >> mover & 1) << 17
                    | (around >> rival & 1) << 16
                    | Integer.bitCount(around & odd) << 12
                    | Integer.bitCount(around & neighbours[mover]) << 8
                    | Integer.bitCount(around & neighbours[rival]) << 4
                    | vertex;
            matrix.insert(traits, tokens, count++);
        }
        return count;
    }
}
