package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.tools.stress.Fakes;

/** The command itself against a plain list, on each branch between the input and the proved tree. */
class StreamGlueTest {
    /** Lengths around the one from which the tree fetches ahead, and edits around a batch and past the buffer of answers. */
    @Provide
    Arbitrary<int[]> sizes() {
        return Arbitraries.of(
                new int[] {0, 15},
                new int[] {1, 16},
                new int[] {5, 17},
                new int[] {40, 32},
                new int[] {30, 9000},
                new int[] {1500, 300},
                new int[] {400_000, 120},
                new int[] {400_030, 120});
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void everyAnswerIsThatOfAPlainList(@ForAll("sizes") int[] size) {
        EditScript drawn = Scripts.ofSize(new Random(size[0]), size[0], size[1], Integer.MAX_VALUE - 1);
        // Ever lower weights at rare places, a few of each: with one positive minimum the first player always wins.
        List<Edit> edits = new ArrayList<>(drawn.edits());
        for (int at = 0; at < edits.size(); at += 3) {
            Edit edit = edits.get(at);
            edits.set(
                    at,
                    edit.kind() == Edit.Kind.DELETE
                            ? edit
                            : new Edit(edit.kind(), edit.rank(), (edits.size() - at) / 12));
        }
        EditScript script = new EditScript(
                new Cycle(drawn.start().weights().stream()
                        .map(weight -> Math.max(weight, 10_000))
                        .toList()),
                edits);
        String expected = Fakes.answers(script, edit -> edit);
        assertTrue(size[1] < 100 || expected.contains("0") && expected.contains("1"), Arrays.toString(size));
        assertEquals(new Run(0, expected, ""), Run.withInput(script.text(), "stream"));
    }
}
