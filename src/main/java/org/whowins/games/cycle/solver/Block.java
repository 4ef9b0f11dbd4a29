package org.whowins.games.cycle.solver;

/**
 * The solved positions that share the weights of the outer edges, one in each lane. A thread reuses its block, so what
 * a visitor wants to keep it must copy.
 */
public final class Block {
    private final Frame frame;
    private final long[] everyLane;
    private final InnerEdge[] inner;
    private final OuterEdge[] outer;
    /** For each edge, its entry of {@link #outer}; null for an inner edge. */
    private final OuterEdge[] outerAt;
    /** For each place of the token, the lanes that are lost. Edge {@code e} leads clockwise from place {@code e}. */
    private final long[][] lost;

    private long index;

    /** A block for one more thread. It shares the record of the most significant edge with {@code first}, if any. */
    Block(Frame frame, Block first) {
        this.frame = frame;
        everyLane = frame.stripes(0, frame.lanes);
        lost = new long[frame.places()][frame.words];
        inner = new InnerEdge[frame.innerEdges];
        for (int digit = 0; digit < inner.length; digit++) {
            inner[digit] = new InnerEdge(frame, digit);
        }
        outer = new OuterEdge[frame.outerEdges];
        outerAt = new OuterEdge[lost.length];
        for (int digit = 0; digit < outer.length; digit++) {
            boolean shared = first != null && digit == outer.length - 1;
            outer[digit] = shared ? first.outer[digit] : new OuterEdge(frame, digit, everyLane);
            outerAt[frame.outerEdge(digit)] = outer[digit];
        }
    }

    /** Every block that has one digit lower, and is otherwise the same, must have been solved. */
    void solve(long block) {
        index = block;
        for (int place = 0; place < lost.length; place++) {
            int behind = (place + lost.length - 1) % lost.length;
            intersect(futile(place, true), futile(behind, false), lost[place]);
        }
        for (int digit = 0; digit < inner.length; digit++) {
            inner[digit].settle(lost[2 * digit], lostBeyond(2 * digit));
        }
        for (int digit = 0; digit < outer.length; digit++) {
            int edge = frame.outerEdge(digit);
            outer[digit].learn(true, block, lostBeyond(edge));
            outer[digit].learn(false, block, lost[edge]);
        }
    }

    private long[] futile(int edge, boolean clockwise) {
        return outerAt[edge] == null ? everyLane : outerAt[edge].futile(clockwise, index);
    }

    private long[] lostBeyond(int edge) {
        return lost[(edge + 1) % lost.length];
    }

    private static void intersect(long[] a, long[] b, long[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] = a[i] & b[i];
        }
    }

    /** Bit {@code b} is set if the first player wins in lane {@code 64 * word + b}; bits past the last lane are clear. */
    public long wins(int word) {
        return everyLane[word] & ~lost[0][word];
    }

    public int words() {
        return frame.words;
    }

    /** The weights that all lanes have in common, in clockwise order. They lie on the same edges in every block. */
    public int[] outerWeights() {
        int[] weights = new int[outer.length];
        for (int digit = 0; digit < outer.length; digit++) {
            weights[digit] = outer[digit].weight(index);
        }
        return weights;
    }

    /** The position in a lane: its weights, clockwise from the token. */
    public int[] weights(long lane) {
        int[] weights = new int[frame.edges];
        for (int digit = 0; digit < outer.length; digit++) {
            weights[frame.outerEdge(digit)] = outer[digit].weight(index);
        }
        for (int digit = 0; digit < inner.length; digit++) {
            weights[2 * digit] = (int) (lane / frame.power(digit) % frame.base);
        }
        return weights;
    }

    /** Turns the weights of a lane into those of the next lane, and those of the last into those of the first. */
    public void advance(int[] weights) {
        for (int digit = 0; digit < inner.length; digit++) {
            if (weights[2 * digit] < frame.base - 1) {
                weights[2 * digit]++;
                return;
            }
            weights[2 * digit] = 0;
        }
    }
}
