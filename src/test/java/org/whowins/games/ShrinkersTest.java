package org.whowins.games;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.whowins.game.Shrinker;
import org.whowins.game.row.RowOrder;
import org.whowins.game.row.Span;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleShrinker;
import org.whowins.games.cycle.Cycles;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.ScriptShrinker;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.games.cycle.edits.Timeline;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetShrinker;
import org.whowins.games.geography.bouquet.Bouquets;

class ShrinkersTest {
    private final Random random = new Random(1);
    private int evaluations;

    @Test
    void cyclesAndBouquetsOnlyGetSmallerAndStayWithinTheirLimits() {
        for (int round = 0; round < 30; round++) {
            Cycle cycle = Cycles.upTo(random, 20, 30);
            new CycleShrinker().smaller(cycle).forEach(next -> assertSmaller(next.toArray(), cycle.toArray(), 0, 30));
            Bouquet bouquet = Bouquets.upTo(random, 8, 30);
            new BouquetShrinker(40)
                    .smaller(bouquet)
                    .forEach(next -> assertSmaller(next.toArray(), bouquet.toArray(), 3, 40));
        }
        assertEquals(0, new CycleShrinker().smaller(Cycle.of()).count());
        assertEquals(0, new BouquetShrinker().smaller(Bouquet.of()).count());
    }

    @Test
    void scriptsOnlyGetSmaller() {
        for (int round = 0; round < 30; round++) {
            EditScript script = Scripts.upTo(random, 5, 8, 9);
            new ScriptShrinker().smaller(script).forEach(next -> assertSmaller(numbers(next), numbers(script), 0, 13));
        }
    }

    @Test
    void tiedWeightsFallTogether() {
        Predicate<Cycle> tied = cycle -> cycle.length() == 3
                && cycle.weights().get(0) > 4
                && cycle.weights().get(0).equals(cycle.weights().get(2));
        assertEquals(Cycle.of(5, 0, 5), shrunk(new CycleShrinker(), Cycle.of(77, 90, 77), tied));
    }

    @Test
    void weightIsGatheredToSaveEdges() {
        Predicate<Cycle> heavy = cycle -> Arrays.stream(cycle.toArray()).sum() >= 150;
        assertEquals(Cycle.of(50, 100), shrunk(new CycleShrinker(100), Cycle.of(40, 40, 40, 40, 40), heavy));
    }

    @Test
    void foldingKeepsTheLastCycleAcrossChunks() {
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

    @Test
    void aLongScriptShrinksInFewEvaluations() {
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

    private static int[] numbers(EditScript script) {
        return Arrays.stream(script.text().strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    private static void assertSmaller(int[] next, int[] row, int lowest, int highest) {
        assertTrue(
                next.length > 0
                        && RowOrder.SMALLEST_FIRST.compare(next, row) < 0
                        && Arrays.stream(next).allMatch(value -> lowest <= value && value <= highest),
                () -> Arrays.toString(next) + " from " + Arrays.toString(row));
    }
}
