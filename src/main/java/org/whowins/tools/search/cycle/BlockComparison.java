package org.whowins.tools.search.cycle;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.shrink.Failure;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.solver.Block;
import org.whowins.tools.search.Tally;

/** One thread's share of a cycle search: it counts the solver's bits, and compares them with the predicted ones. */
final class BlockComparison implements Consumer<Block> {
    private static final long REPORT_EVERY = 1 << 24;

    private final Predictions predictions;
    private final long lanes;
    private final LongConsumer advanced;

    private long positions;
    private long reported;
    private long wins;
    private long mismatches;
    private Failure<Row> smallest;
    private long smallestSum = Long.MAX_VALUE;

    /** {@code advanced} is told, now and then, how many more positions are done. */
    BlockComparison(Predictions predictions, long lanes, LongConsumer advanced) {
        this.predictions = predictions;
        this.lanes = lanes;
        this.advanced = advanced;
    }

    @Override
    public void accept(Block block) {
        long[] predicted = predictions.of(block);
        long won = 0;
        long differing = 0;
        for (int word = 0; word < predicted.length; word++) {
            long solved = block.wins(word);
            won += Long.bitCount(solved);
            differing += Long.bitCount(solved ^ predicted[word]);
        }
        positions += lanes;
        wins += won;
        mismatches += differing;
        if (differing > 0 && RowOrder.sum(block.outerWeights()) <= smallestSum) {
            keepSmallest(block, predicted);
        }
        if (positions - reported >= REPORT_EVERY) {
            report();
        }
    }

    private void keepSmallest(Block block, long[] predicted) {
        int[] weights = block.weights(0);
        for (long lane = 0; lane < lanes; lane++, block.advance(weights)) {
            int word = (int) (lane / 64);
            long solved = block.wins(word);
            if (((solved ^ predicted[word]) >>> lane & 1) != 0 && RowOrder.sum(weights) <= smallestSum) {
                if (smallest == null
                        || RowOrder.smaller(weights, smallest.position().toArray())) {
                    smallest = Tally.mismatch(Cycle.of(weights), (solved >>> lane & 1) != 0);
                    smallestSum = RowOrder.sum(weights);
                }
            }
        }
    }

    private void report() {
        advanced.accept(positions - reported);
        reported = positions;
    }

    Tally finish(int edges) {
        report();
        return new Tally(edges, positions, wins, mismatches, Optional.ofNullable(smallest));
    }
}
