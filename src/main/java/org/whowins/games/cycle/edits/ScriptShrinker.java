package org.whowins.games.cycle.edits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.shrink.Candidates;
import org.whowins.core.shrink.Lowerings;
import org.whowins.core.shrink.Span;

/**
 * Proposes valid scripts whose numbers in the contest format are smaller in {@link RowOrder}. No weight rises above the
 * heaviest, and the start gains edges only by folding insertions into it. A candidate costs O(size log size).
 */
public final class ScriptShrinker implements Shrinker<EditScript> {
    @Override
    public Stream<EditScript> smaller(EditScript script) {
        Timeline timeline = new Timeline(script);
        int[] numbers = numbers(script);
        int[] weights = Cuts.weights(script);
        // The narrow families are many, so even listing them waits until the bold ones have been tried.
        List<Supplier<Candidates<EditScript>>> stages = List.of(
                () -> drops(script, timeline, 0, 2),
                () -> cuts(script, timeline),
                () -> drops(script, timeline, 2, 4),
                () -> Cuts.lighter(script),
                () -> drops(script, timeline, 4, Integer.SIZE),
                () -> new Candidates<EditScript>()
                        .addAll(Lowerings.inBlocks(weights), row -> Cuts.weighted(script, row))
                        .addAll(Lowerings.oneByOne(weights), row -> Cuts.weighted(script, row)),
                () -> simplerEdits(script),
                () -> hoists(script, timeline));
        return Candidates.inTurn(stages).filter(candidate -> RowOrder.smaller(numbers(candidate), numbers));
    }

    /** A fault shows at one edit. What follows it can be cut off, and what precedes it can often be folded. */
    private static Candidates<EditScript> cuts(EditScript script, Timeline timeline) {
        int edits = script.edits().size();
        Candidates<EditScript> cuts = new Candidates<>();
        for (int width = Integer.highestOneBit(edits); width > 0; width /= 2) {
            int count = width;
            cuts.add(() -> new EditScript(script.start(), script.edits().subList(0, edits - count)))
                    .add(() -> timeline.folded(count));
        }
        return cuts;
    }

    /** Blocks of edits and of edges leave. At depth {@code d} a block is about {@code 2^-d} of the whole. */
    private static Candidates<EditScript> drops(EditScript script, Timeline timeline, int fromDepth, int toDepth) {
        int edits = script.edits().size();
        Candidates<EditScript> drops = new Candidates<>();
        if (fromDepth == 0) {
            drops.add(() -> new EditScript(script.start(), List.of()))
                    .add(() -> timeline.folded(edits))
                    .add(() -> Cuts.fitted(new int[0], script.edits()));
        }
        for (int depth = fromDepth; depth < toDepth; depth++) {
            for (Cuts.Cut drop : Cuts.DROPS) {
                drops.addAll(
                        blocks(drop.length().applyAsInt(timeline), depth),
                        block -> drop.apply().apply(timeline, block));
            }
        }
        return drops;
    }

    private static Candidates<Span> blocks(int length, int depth) {
        int width = Integer.highestOneBit(length) >> depth;
        return width == 0 ? new Candidates<>() : Span.ofWidth(width, length);
    }

    private static Candidates<EditScript> simplerEdits(EditScript script) {
        int[] start = script.start().toArray();
        List<Edit> edits = script.edits();
        Candidates<EditScript> simpler = new Candidates<EditScript>().add(() -> mirrored(script));
        for (int index = 0; index < edits.size(); index++) {
            Span place = new Span(index, index + 1);
            Edit edit = edits.get(index);
            int[] cuts = Lowerings.cuts(edit.rank() - 1);
            Candidates<Edit> others = new Candidates<Edit>()
                    .add(() -> Edit.delete(edit.rank()))
                    .add(() -> Edit.change(edit.rank(), edit.weight()))
                    .add(cuts.length, cut -> new Edit(edit.kind(), edit.rank() - cuts[cut], edit.weight()));
            simpler.addAll(others, other -> Cuts.fitted(start, Cuts.replaced(edits, place, List.of(other))));
        }
        return simpler;
    }

    /** Edits that the fault needs may stand before an insertion, and keep it from being folded with the leading ones. */
    private static Candidates<EditScript> hoists(EditScript script, Timeline timeline) {
        int[] insertions = IntStream.range(0, script.edits().size())
                .filter(index -> script.edits().get(index).kind() == Edit.Kind.INSERT)
                .toArray();
        return new Candidates<EditScript>().add(insertions.length, index -> timeline.hoisted(insertions[index]));
    }

    private static EditScript mirrored(EditScript script) {
        int[] start = script.start().toArray();
        List<Edit> edits = new ArrayList<>();
        int length = start.length;
        for (Edit edit : script.edits()) {
            edits.add(new Edit(edit.kind(), edit.kind().lastRank(length) + 1 - edit.rank(), edit.weight()));
            length = edit.kind().lengthAfter(length);
        }
        return Cuts.fitted(
                IntStream.rangeClosed(1, start.length)
                        .map(back -> start[start.length - back])
                        .toArray(),
                edits);
    }

    /** The numbers of the script in the contest format. */
    public static int[] numbers(EditScript script) {
        int edges = script.start().length();
        int[] numbers = new int[2 + edges + 3 * script.edits().size()];
        numbers[0] = edges;
        numbers[1] = script.edits().size();
        System.arraycopy(script.start().toArray(), 0, numbers, 2, edges);
        int used = 2 + edges;
        for (Edit edit : script.edits()) {
            numbers[used++] = edit.kind().ordinal() + 1;
            numbers[used++] = edit.rank();
            if (edit.kind() != Edit.Kind.DELETE) {
                numbers[used++] = edit.weight();
            }
        }
        return Arrays.copyOf(numbers, used);
    }
}
