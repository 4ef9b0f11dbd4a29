package org.whowins.games.cycle.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The game gives an edge only some patterns of candidates. An edge that knows only the rules must settle any. */
class InnerEdgeTest {
    @Provide
    Arbitrary<Integer> maxWeights() {
        return Arbitraries.of(1, 2, 3, 4, 5, 6, 7, 9, 20, 70);
    }

    @Property(tries = 40, seed = "1")
    void anyCandidatesAreSettledAsLaneByLane(@ForAll("maxWeights") int maxWeight, @ForAll Random random) {
        Frame frame = new Frame(maxWeight < 20 ? 16 : 8, maxWeight);

        for (int digit = 0; digit < frame.innerEdges; digit++) {
            BitSet near = candidates(frame, random);
            BitSet far = candidates(frame, random);
            long[] nearWords = Arrays.copyOf(near.toLongArray(), frame.words);
            long[] farWords = Arrays.copyOf(far.toLongArray(), frame.words);
            new InnerEdge(frame, digit).settle(nearWords, farWords);
            int stride = (int) frame.power(digit);
            for (int lane = 0; lane < frame.lanes; lane++) {
                for (int drop = 1; drop <= lane / stride % frame.base; drop++) {
                    near.set(lane, near.get(lane) && !far.get(lane - drop * stride));
                    far.set(lane, far.get(lane) && !near.get(lane - drop * stride));
                }
            }
            assertEquals(List.of(near, far), List.of(BitSet.valueOf(nearWords), BitSet.valueOf(farWords)));
        }
    }

    private static BitSet candidates(Frame frame, Random random) {
        BitSet lanes = new BitSet();
        random.ints(frame.lanes / 4 + 1, 0, (int) frame.lanes).forEach(lanes::set);
        return lanes;
    }
}
