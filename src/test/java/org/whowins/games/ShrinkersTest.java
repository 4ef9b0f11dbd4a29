package org.whowins.games;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.shrink.RowShrinker;
import org.whowins.core.shrink.Span;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.Cycles;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.ScriptShrinker;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.games.cycle.edits.Timeline;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.Bouquets;

class ShrinkersTest {

    private int evaluations;

    /** Whatever fails here, greedy steps must end, and at the one smallest failing cycle. */
    @Property(tries = 60, seed = "1")
    void aCycleThatFailsForItsLengthAndWeightEndsAtTheLeastSuchCycle(
            @ForAll @IntRange(min = 1, max = 5) int edges,
            @ForAll @IntRange(max = 20) int weight,
            @ForAll Random random) {
        Predicate<Cycle> fails = cycle -> cycle.length() >= edges && Collections.max(cycle.weights()) >= weight;
        Cycle start = Cycles.ofLength(random, edges + random.nextInt(20), 30);
        Assume.that(fails.test(start));
        int[] least = new int[edges];
        least[edges - 1] = weight;
        assertEquals(Cycle.of(least), shrunk(Cycles.shrinker(0), start, fails));
    }

    @Property(tries = 60, seed = "1")
    void aBouquetEndsAtItsFewestAndShortestSimpleCycles(
            @ForAll @IntRange(min = 1, max = 3) int cycles, @ForAll Random random) {
        Predicate<Bouquet> fails = bouquet ->
                bouquet.lengths().stream().filter(length -> length % 2 == 0).count() >= cycles;
        Bouquet start = Bouquets.upTo(random, 20, 30);
        Assume.that(fails.test(start));
        assertEquals(new Bouquet(Collections.nCopies(cycles, 4)), shrunk(Bouquets.shrinker(40), start, fails));
    }

    @Property(tries = 60, seed = "1")
    void aTupleKeepsItsLengthItsBoundsAndItsCondition(
            @ForAll @IntRange(min = 5, max = 1_000_000_000) int a, @ForAll @IntRange(min = 5, max = 1000) int b) {
        RowSpace space = new RowSpace(Shape.LIST, 5, Integer.MAX_VALUE, 2, 2, row -> row[0] >= row[1]);
        assertArrayEquals(new int[] {5, 5}, shrunk(new RowShrinker(space, 0), new int[] {a + b, b}, row -> {
            assertTrue(space.contains(row));
            return true;
        }));
    }

    @Property(tries = 40, seed = "1")
    void aScriptThatFailsForOneInsertionEndsAtThatAlone(@ForAll Random random) {
        Predicate<EditScript> fails =
                script -> script.edits().stream().anyMatch(edit -> edit.kind() == Edit.Kind.INSERT);
        EditScript start = Scripts.ofSize(random, 5, 12, 9);
        Assume.that(fails.test(start));
        assertEquals(
                new EditScript(Cycle.of(), List.of(Edit.insert(1, 0))), shrunk(new ScriptShrinker(), start, fails));
    }

    @Test
    void negativeNumbersShrinkTowardsZero() {
        RowShrinker shrinker = new RowShrinker(RowSpace.of(Shape.LIST, Integer.MIN_VALUE, 1000), Integer.MIN_VALUE);
        int[] start = {900, Integer.MIN_VALUE, -7};
        assertArrayEquals(new int[] {0, -5000}, shrunk(shrinker, start, row -> row.length > 1 && row[1] <= -5000));
    }

    @Test
    void tiedWeightsFallTogether() {
        Predicate<Cycle> tied = cycle -> cycle.length() == 3
                && cycle.weights().get(0) > 4
                && cycle.weights().get(0).equals(cycle.weights().get(2));
        assertEquals(Cycle.of(5, 0, 5), shrunk(Cycles.shrinker(0), Cycle.of(77, 90, 77), tied));
    }

    @Test
    void weightIsGatheredToSaveEdges() {
        Predicate<Cycle> heavy = cycle -> Arrays.stream(cycle.toArray()).sum() >= 150;
        assertEquals(Cycle.of(50, 100), shrunk(Cycles.shrinker(100), Cycle.of(40, 40, 40, 40, 40), heavy));
    }

    @Property(tries = 3, seed = "1")
    void foldingKeepsTheLastCycleAcrossChunks(@ForAll Random random) {
        List<Edit> edits =
                new ArrayList<>(Scripts.ofSize(random, 1500, 2000, 100).edits());
        for (int count = 0; count < 1200; count++) {
            edits.add(Edit.insert(2, count));
        }
        EditScript script = new EditScript(Cycles.ofLength(random, 1500, 100), edits);
        Timeline timeline = new Timeline(script);
        assertEquals(script, timeline.folded(0));
        assertEquals(last(script), last(timeline.folded(1000)));
        assertEquals(last(script), timeline.folded(edits.size()).start().weights());
    }

    @Test
    void laterRanksAreRepairedWhenAnInsertionLeaves() {
        EditScript script =
                new EditScript(Cycle.of(5, 6), List.of(Edit.insert(1, 7), Edit.change(1, 8), Edit.delete(2)));
        assertEquals(
                new EditScript(Cycle.of(5, 6), List.of(Edit.delete(1))),
                new Timeline(script).withoutEdits(new Span(0, 1)));
    }

    @Property(tries = 2, seed = "1")
    void aLongScriptShrinksInFewEvaluations(@ForAll Random random) {
        evaluations = 0;
        EditScript script = Scripts.ofSize(random, 10_000, 10_000, 100);
        Predicate<EditScript> fails = candidate ->
                candidate.edits().stream().anyMatch(edit -> edit.kind() == Edit.Kind.DELETE && edit.rank() > 2);
        assertEquals(
                "3 1\n0 0 0\n3 3\n", shrunk(new ScriptShrinker(), script, fails).text());
        assertTrue(evaluations < 1000, evaluations + " evaluations");
    }

    @Test
    void anInsertionBehindANeededEditMovesIntoTheStart() {
        EditScript script = new EditScript(Cycle.of(0), List.of(Edit.delete(1), Edit.insert(1, 0), Edit.insert(1, 0)));
        Predicate<EditScript> fails = candidate -> last(candidate).size() == 2
                && candidate.edits().stream().anyMatch(edit -> edit.kind() == Edit.Kind.DELETE);
        assertEquals(
                "3 1\n0 0 0\n3 1\n", shrunk(new ScriptShrinker(), script, fails).text());
    }

    private <T> T shrunk(Shrinker<T> shrinker, T start, Predicate<T> fails) {
        T best = start;
        for (Optional<T> next = Optional.of(start); next.isPresent(); ) {
            best = next.get();
            next = shrinker.smaller(best)
                    .peek(tried -> evaluations++)
                    .filter(fails)
                    .findFirst();
        }
        return best;
    }

    private static List<Integer> last(EditScript script) {
        List<Integer> weights = new ArrayList<>(script.start().weights());
        script.edits().forEach(edit -> edit.applyTo(weights));
        return weights;
    }
}
