package org.whowins.tools.search.cycle;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.whowins.criterion.Minimum;
import org.whowins.games.cycle.solver.Block;
import org.whowins.games.cycle.solver.Frame;

/**
 * What a criterion says of each lane of a block. A position's summary is fixed by its lane and by the summary of the
 * block's outer weights. So the criterion is asked about every lane of the first block with each outer summary, which
 * covers every distinct summary, and its answers serve the later blocks. Safe for several threads.
 */
final class Predictions {
    private record Outer(int min, int first, int last) {}

    private final Frame frame;
    private final SummaryCriterion criterion;
    private final Map<Outer, long[]> known = new ConcurrentHashMap<>();

    Predictions(Frame frame, SummaryCriterion criterion) {
        this.frame = frame;
        this.criterion = criterion;
    }

    /** For at most how many blocks the criterion is asked. */
    static double blocksAsked(Frame frame, int maxWeight) {
        return Math.min(
                frame.blocks(), Math.max(1, (maxWeight + 1.0) * frame.outerEdges() * (frame.outerEdges() + 1) / 2));
    }

    /** With fewer than two outer edges no summary comes twice. */
    static boolean keepsAnswers(Frame frame) {
        return frame.outerEdges() >= 2;
    }

    /** The wins that the criterion predicts, laid out as {@link Block#wins}. */
    long[] of(Block block) {
        if (!keepsAnswers(frame)) {
            return ask(block);
        }
        Minimum outer = Minimum.of(block.outerWeights());
        return known.computeIfAbsent(new Outer(outer.weight, outer.first, outer.last), summary -> ask(block));
    }

    private long[] ask(Block block) {
        long[] wins = new long[block.words()];
        int[] weights = block.weights(0);
        for (int word = 0; word < wins.length; word++) {
            wins[word] = askWord(block, weights, (int) Math.min(64, frame.lanes() - 64L * word));
        }
        return wins;
    }

    private long askWord(Block block, int[] weights, int lanes) {
        long wins = 0;
        for (int lane = 0; lane < lanes; lane++) {
            wins |= (criterion.judge(weights) ? 1L : 0L) << lane;
            block.advance(weights);
        }
        return wins;
    }
}
