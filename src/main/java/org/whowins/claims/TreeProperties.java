package org.whowins.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.whowins.claims.statistics.Coverage;
import org.whowins.engine.Shrinking;
import org.whowins.evidence.Evidence;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.ScriptShrinker;
import org.whowins.games.cycle.edits.Scripts;

/** The searches of the splay tree and the changing cycle. */
public final class TreeProperties {
    /** Enough random tries that the coverage checks raise no false alarm. */
    public static final int TRIES = 300;

    private TreeProperties() {}

    public static Evidence small() {
        List<Supplier<List<EditScript>>> blocks = new ArrayList<>();
        long expected = 0;
        for (int edits = 0; edits <= 3; edits++) {
            for (int length = 0; length <= (edits < 3 ? 7 : 3); length++) {
                int maxWeight = length <= 3 ? 2 : 1;
                int count = edits;
                CycleProperties.blocks(length, maxWeight)
                        .forEach(starts -> blocks.add(() -> starts.get().stream()
                                .flatMap(start -> Scripts.all(start, count, maxWeight))
                                .toList()));
                expected += Math.round(Math.pow(maxWeight + 1, length)) * scripts(length, edits, maxWeight + 1);
            }
        }
        return property("tree-small", new Coverage())
                .exhaustive(
                        "up to 3 edits on up to 3 edges of weight 0 to 2, and up to 2 edits on 4 to 7 edges of weight 0 or 1",
                        blocks,
                        expected);
    }

    public static Evidence random(long seed, int tries) {
        Coverage coverage = new Coverage();
        return property("tree-random", coverage)
                .random(
                        "random scripts (to 1,000 edits on to 150 edges)",
                        Shrinking.arbitrary(TreeProperties::script, new ScriptShrinker()),
                        tries,
                        seed,
                        coverage);
    }

    /** Small trees are emptied and refilled often. Weights go to 3, where they tie, or to the greatest int. */
    static EditScript script(Random random) {
        return Scripts.upTo(random, random.nextBoolean() ? 8 : 150, 1000, random.nextBoolean() ? 3 : Integer.MAX_VALUE);
    }

    private static Property<EditScript> property(String check, Coverage coverage) {
        return new Property<>(check, "the splay tree", new TreeJudge(coverage), script -> List.of());
    }

    /** The number of scripts, counted without listing them. */
    private static long scripts(int length, int edits, int weights) {
        if (edits == 0 || length < 0) {
            return 1;
        }
        return length * weights * scripts(length, edits - 1, weights)
                + (length + 1) * weights * scripts(length + 1, edits - 1, weights)
                + length * scripts(length - 1, edits - 1, weights);
    }
}
