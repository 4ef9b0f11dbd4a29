package org.whowins.games.cycle.edits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.whowins.core.model.Descent;
import org.whowins.core.shrink.Drops;
import org.whowins.core.shrink.Lowerings;
import org.whowins.core.shrink.Span;

/**
 * Cuts down a script that is too long for {@link ScriptShrinker}, which starts anew after each step and lists every block.
 * This goes on from where it was, and samples: a round tries a few blocks of each width, and only a round that gains
 * nothing makes the next one denser. So a fault that needs 65,536 edges is brought to that size in a few hundred tries.
 */
public final class LongScriptCutter {
    private static final int SHORT = 24;
    private static final int RAGGED_TRIES = 32;
    private static final int MOST_RAGGED_TRIES = 200;

    /** One way to simplify a block of some row of the best script. */
    private record Cut(IntSupplier length, Function<Span, EditScript> apply) {}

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
        while (size() > SHORT && samples < 4L * size()) {
            int before = size();
            EditScript old = best();
            round(samples);
            boolean gainedLittle = size() > before - before / 16;
            if (best() == old || gainedLittle && samples < size()) {
                samples *= 4;
            }
        }
    }

    private void round(int samples) {
        descent.offer(timeline().folded(edits()));
        descent.offer(ScriptShrinker.weighted(best(), new int[ScriptShrinker.weights(best()).length]));
        for (Edit.Kind kind : Edit.Kind.values()) {
            descent.offer(timeline().withoutEdits(kind));
        }
        List<Cut> drops = List.of(
                new Cut(this::edits, block -> timeline().withoutEdits(block)),
                new Cut(() -> timeline().slots(), block -> timeline().withoutSlots(block)),
                // A fault may hang on the rank itself, so these two leave the later ranks as they are.
                new Cut(this::edits, this::withoutEdits),
                new Cut(() -> best().start().length(), this::withoutEdges));
        for (int width = Integer.highestOneBit(size()); width > 0 && size() > SHORT; width /= 2) {
            boolean folded = true;
            while (folded && width <= edits()) {
                folded = descent.offer(timeline().folded(width));
            }
            for (Cut drop : drops) {
                sweep(drop, width, samples);
            }
        }
        if (size() > SHORT) {
            lower(samples);
            dropRagged(drops, (int) Math.min(MOST_RAGGED_TRIES, (long) RAGGED_TRIES * samples));
        }
    }

    /** A fault at every 1,000th rank survives no cut whose width is a power of two. These have any width, often a large one. */
    private void dropRagged(List<Cut> drops, int tries) {
        int misses = 0;
        while (misses < tries && size() > SHORT) {
            Cut drop = drops.get(random.nextInt(drops.size()));
            int length = drop.length().getAsInt();
            if (length > size() / 16) {
                int width = 1 + random.nextInt(random.nextInt(4) == 0 ? 1 + length / 16 : length);
                int from = random.nextInt(length - width + 1);
                misses = descent.offer(drop.apply().apply(new Span(from, from + width))) ? 0 : misses + 1;
            }
        }
    }

    /** What has to stay long is at least made plain, and plain blocks are likelier to go in the next round. */
    private void lower(int samples) {
        EditScript script = best();
        Lowerings.together(ScriptShrinker.weights(script)).stream()
                .anyMatch(row -> descent.offer(ScriptShrinker.weighted(script, row)));
        IntSupplier weights = () -> ScriptShrinker.weights(best()).length;
        List<Cut> lowerings = List.of(
                new Cut(weights, block -> capped(block, 0)),
                new Cut(weights, block -> capped(block, 1)),
                new Cut(this::edits, this::atFirstRank));
        int widest = 2 * Integer.highestOneBit(size());
        for (int width = widest; width > 0 && width >= widest / 4 / samples; width /= 2) {
            for (Cut lowering : lowerings) {
                sweep(lowering, width, samples);
            }
        }
    }

    /** From the last block to the first. After a miss it skips ahead, so that about {@code samples + 1} are tried. */
    private void sweep(Cut cut, int width, int samples) {
        int length = cut.length().getAsInt();
        if (length <= width / 2) {
            return;
        }
        int stride = Math.max(width, length / samples);
        int hitsLeft = 4 * samples;
        for (int to = length;
                to > 0 && hitsLeft > 0;
                to = Math.min(to, cut.length().getAsInt())) {
            if (descent.offer(cut.apply().apply(new Span(Math.max(0, to - width), to)))) {
                hitsLeft--;
                to -= width;
            } else {
                to = to <= width ? 0 : Math.max(width, to - stride);
            }
        }
    }

    private EditScript withoutEdits(Span block) {
        return ScriptShrinker.fitted(
                best().start().toArray(), ScriptShrinker.replaced(best().edits(), block, List.of()));
    }

    private EditScript withoutEdges(Span block) {
        return ScriptShrinker.fitted(Drops.without(best().start().toArray(), block::contains), best().edits());
    }

    private EditScript capped(Span block, int aboveMinimum) {
        int[] weights = ScriptShrinker.weights(best());
        long cap = (long) Arrays.stream(weights).min().orElse(0) + aboveMinimum;
        for (int index = block.from(); index < block.to(); index++) {
            weights[index] = (int) Math.min(cap, weights[index]);
        }
        return ScriptShrinker.weighted(best(), weights);
    }

    private EditScript atFirstRank(Span block) {
        List<Edit> edits = new ArrayList<>(best().edits());
        edits.subList(block.from(), block.to()).replaceAll(edit -> new Edit(edit.kind(), 1, edit.weight()));
        return new EditScript(best().start(), edits);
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
