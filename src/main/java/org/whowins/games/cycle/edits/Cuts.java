package org.whowins.games.cycle.edits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.whowins.core.shrink.Candidates;
import org.whowins.core.shrink.Drops;
import org.whowins.core.shrink.Lowerings;
import org.whowins.core.shrink.Span;
import org.whowins.games.cycle.Cycle;

/** The ways to make a valid script from a part of another. {@link ScriptShrinker} lists them all, and {@link LongScriptCutter} samples them. */
final class Cuts {
    /**
     * One way to simplify a block of some row of a script.
     *
     * @param length of that row
     */
    record Cut(ToIntFunction<Timeline> length, BiFunction<Timeline, Span, EditScript> apply) {}

    /** A block of edits or of edges leaves. A fault may hang on the rank itself, so the last two leave the later ranks as they are. */
    static final List<Cut> DROPS = List.of(
            new Cut(Cuts::edits, Timeline::withoutEdits),
            new Cut(Timeline::slots, Timeline::withoutSlots),
            new Cut(Cuts::edits, (timeline, block) -> withoutEdits(timeline.script(), block)),
            new Cut(
                    timeline -> timeline.script().start().length(),
                    (timeline, block) -> withoutEdges(timeline.script(), block)));

    /** A block of weights falls to the minimum or to just above it, or a block of edits moves to the first rank. */
    static final List<Cut> LOWERINGS = List.of(
            capping(0), capping(1), new Cut(Cuts::edits, (timeline, block) -> atFirstRank(timeline.script(), block)));

    private Cuts() {}

    /** A rank beyond the end becomes the last one, and an edit with no edge to act on leaves. */
    static EditScript fitted(int[] start, List<Edit> edits) {
        List<Edit> kept = new ArrayList<>();
        int length = start.length;
        for (Edit edit : edits) {
            int last = edit.kind().lastRank(length);
            if (last > 0) {
                kept.add(edit.rank() <= last ? edit : new Edit(edit.kind(), last, edit.weight()));
                length = edit.kind().lengthAfter(length);
            }
        }
        return new EditScript(Cycle.of(start), kept);
    }

    static List<Edit> replaced(List<Edit> edits, Span block, List<Edit> instead) {
        List<Edit> changed = new ArrayList<>(edits.subList(0, block.from()));
        changed.addAll(instead);
        changed.addAll(edits.subList(block.to(), edits.size()));
        return changed;
    }

    /** The starting weights, then those of the edits that have one. */
    static int[] weights(EditScript script) {
        IntStream later = script.edits().stream()
                .filter(edit -> edit.kind() != Edit.Kind.DELETE)
                .mapToInt(Edit::weight);
        return IntStream.concat(IntStream.of(script.start().toArray()), later).toArray();
    }

    static EditScript weighted(EditScript script, int[] weights) {
        int edges = script.start().length();
        int used = edges;
        List<Edit> edits = new ArrayList<>();
        for (Edit edit : script.edits()) {
            edits.add(edit.kind() == Edit.Kind.DELETE ? edit : new Edit(edit.kind(), edit.rank(), weights[used++]));
        }
        return new EditScript(Cycle.of(IntStream.of(weights).limit(edges).toArray()), edits);
    }

    /** All weights fall together. */
    static Candidates<EditScript> lighter(EditScript script) {
        return new Candidates<EditScript>().addAll(Lowerings.together(weights(script)), row -> weighted(script, row));
    }

    private static int edits(Timeline timeline) {
        return timeline.script().edits().size();
    }

    private static EditScript withoutEdits(EditScript script, Span block) {
        return fitted(script.start().toArray(), replaced(script.edits(), block, List.of()));
    }

    private static EditScript withoutEdges(EditScript script, Span block) {
        return fitted(Drops.without(script.start().toArray(), block::contains), script.edits());
    }

    private static Cut capping(int aboveMinimum) {
        return new Cut(timeline -> weights(timeline.script()).length, (timeline, block) -> {
            int[] weights = weights(timeline.script());
            long cap = (long) Arrays.stream(weights).min().orElse(0) + aboveMinimum;
            return weighted(timeline.script(), Lowerings.capped(weights, block, cap));
        });
    }

    private static EditScript atFirstRank(EditScript script, Span block) {
        List<Edit> edits = new ArrayList<>(script.edits());
        edits.subList(block.from(), block.to()).replaceAll(edit -> new Edit(edit.kind(), 1, edit.weight()));
        return new EditScript(script.start(), edits);
    }
}
