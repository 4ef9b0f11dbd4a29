package org.whowins.games.cycle.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.Cycles;

/** Edit scripts for the changing cycle. */
public final class Scripts {
    private Scripts() {}

    /** The numbers of edges and of edits are uniform from 0. */
    public static EditScript upTo(Random random, int maxEdges, int maxEdits, int maxWeight) {
        return ofSize(random, random.nextInt(maxEdges + 1), random.nextInt(maxEdits + 1), maxWeight);
    }

    /**
     * The three kinds of edit are equally likely unless the cycle is empty, and the rank is uniform. A new weight is
     * at or next to the starting minimum about twice in a cycle's length, so that minima stay rare and yet tie.
     */
    public static EditScript ofSize(Random random, int edges, int edits, int maxWeight) {
        Cycle start = Cycles.ofLength(random, edges, maxWeight);
        int low = start.weights().stream().min(Integer::compare).orElse(1);
        List<Edit> script = new ArrayList<>();
        int length = edges;
        while (script.size() < edits) {
            Edit.Kind kind = length == 0 ? Edit.Kind.INSERT : Edit.Kind.values()[random.nextInt(3)];
            int weight = random.nextInt(length + 3) < 2
                    ? Math.max(0, low - random.nextInt(2))
                    : low + 1 + random.nextInt(maxWeight - low);
            script.add(
                    new Edit(kind, 1 + random.nextInt(kind.lastRank(length)), kind == Edit.Kind.DELETE ? 0 : weight));
            length = kind.lengthAfter(length);
        }
        return new EditScript(start, script);
    }

    /** Every edit that fits a sequence of this length. */
    public static List<Edit> allEdits(int length, int maxWeight) {
        List<Edit> edits = new ArrayList<>();
        for (Edit.Kind kind : Edit.Kind.values()) {
            for (int rank = 1; rank <= kind.lastRank(length); rank++) {
                for (int weight = 0; weight <= (kind == Edit.Kind.DELETE ? 0 : maxWeight); weight++) {
                    edits.add(new Edit(kind, rank, weight));
                }
            }
        }
        return edits;
    }

    /** Every script of exactly this many edits from one start. */
    public static Stream<EditScript> all(Cycle start, int edits, int maxWeight) {
        return completions(List.of(), start.length(), edits, maxWeight).map(script -> new EditScript(start, script));
    }

    private static Stream<List<Edit>> completions(List<Edit> made, int length, int edits, int maxWeight) {
        if (made.size() == edits) {
            return Stream.of(made);
        }
        return allEdits(length, maxWeight).stream()
                .flatMap(edit -> completions(
                        Stream.concat(made.stream(), Stream.of(edit)).toList(),
                        edit.kind().lengthAfter(length),
                        edits,
                        maxWeight));
    }
}
