package org.whowins.games.cycle.edits;

import java.util.Random;
import org.whowins.core.model.Descent;
import org.whowins.core.shrink.Span;

/**
 * Cuts down a script that is too long for {@link ScriptShrinker}, which starts anew after each step and lists every block.
 * This goes on from where it was, and samples: a round tries a few blocks of each width, and only a round that gains
 * nothing makes the next one denser. So a fault that needs 65,536 edges is brought to that size in a few hundred tries.
 */
public final class LongScriptCutter {
    private static final int SHORT = 24;
    /** A part in so many of a script is little. */
    private static final int LITTLE = 16;

    /** From one round to the next, the samples grow by this factor. */
    private static final int DENSER = 4;

    private static final int RAGGED_TRIES = 32;
    private static final int MOST_RAGGED_TRIES = 200;

    private final Descent<EditScript> descent;
    private final Random random = new Random(0);
    private Timeline timeline;

    private LongScriptCutter(Descent<EditScript> descent) {
        this.descent = descent;
    }

    /** Returns when the script is short, or when no block of any width can go. */
    public static void cut(Descent<EditScript> descent) {
        new LongScriptCutter(descent).rounds();
    }

    private void rounds() {
        int samples = 1;
        while (size() > SHORT && samples < (long) DENSER * size()) {
            int before = size();
            EditScript old = best();
            round(samples);
            boolean gainedLittle = size() > before - before / LITTLE;
            if (best() == old || gainedLittle && samples < size()) {
                samples *= DENSER;
            }
        }
    }

    private void round(int samples) {
        descent.offer(timeline().folded(edits()));
        descent.offer(Cuts.weighted(best(), new int[Cuts.weights(best()).length]));
        for (Edit.Kind kind : Edit.Kind.values()) {
            descent.offer(timeline().withoutEdits(kind));
        }
        for (int width = Integer.highestOneBit(size()); width > 0 && size() > SHORT; width /= 2) {
            boolean folded = true;
            while (folded && width <= edits()) {
                folded = descent.offer(timeline().folded(width));
            }
            for (Cuts.Cut drop : Cuts.DROPS) {
                sweep(drop, width, samples);
            }
        }
        if (size() > SHORT) {
            lower(samples);
            dropRagged((int) Math.min(MOST_RAGGED_TRIES, (long) RAGGED_TRIES * samples));
        }
    }

    /** A fault at every 1,000th rank survives no cut whose width is a power of two. These have any width, often a large one. */
    private void dropRagged(int tries) {
        int misses = 0;
        while (misses < tries && size() > SHORT) {
            Cuts.Cut drop = Cuts.DROPS.get(random.nextInt(Cuts.DROPS.size()));
            int length = length(drop);
            if (length > size() / LITTLE) {
                int width = 1 + random.nextInt(random.nextInt(4) == 0 ? 1 + length / LITTLE : length);
                int from = random.nextInt(length - width + 1);
                misses = offer(drop, from, from + width) ? 0 : misses + 1;
            }
        }
    }

    /** What has to stay long is at least made plain, and plain blocks are likelier to go in the next round. */
    private void lower(int samples) {

        Cuts.lighter(best()).stream().anyMatch(descent::offer);
        int widest = 2 * Integer.highestOneBit(size());
        for (int width = widest; width > 0 && width >= widest / DENSER / samples; width /= 2) {
            for (Cuts.Cut lowering : Cuts.LOWERINGS) {
                sweep(lowering, width, samples);
            }
        }
    }

    /** From the last block to the first. After a miss it skips ahead, so that about {@code samples + 1} are tried. */
    private void sweep(Cuts.Cut cut, int width, int samples) {
        int length = length(cut);
        if (length <= width / 2) {
            return;
        }
        int stride = Math.max(width, length / samples);
        int hitsLeft = DENSER * samples;
        for (int to = length; to > 0 && hitsLeft > 0; to = Math.min(to, length(cut))) {
            if (offer(cut, Math.max(0, to - width), to)) {
                hitsLeft--;
                to -= width;
            } else {
                to = to <= width ? 0 : Math.max(width, to - stride);
            }
        }
    }

    private int length(Cuts.Cut cut) {
        return cut.length().applyAsInt(timeline());
    }

    private boolean offer(Cuts.Cut cut, int from, int to) {
        return descent.offer(cut.apply().apply(timeline(), new Span(from, to)));
    }

    private Timeline timeline() {
        if (timeline == null || timeline.script() != best()) {
            timeline = new Timeline(best());
        }
        return timeline;
    }

    private EditScript best() {
        return descent.best();
    }

    private int edits() {
        return best().edits().size();
    }

    private int size() {
        return best().start().length() + edits();
    }
}
