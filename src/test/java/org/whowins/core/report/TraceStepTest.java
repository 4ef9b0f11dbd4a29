package org.whowins.core.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Case;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.NamedRow;
import org.whowins.core.model.row.Shape;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.geography.GraphShrinker;
import org.whowins.games.geography.Labelling;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.tools.user.NumberRow;

class TraceStepTest {
    @Test
    void twoChangesFarApartMarkTwoEdges() {
        int[] before = IntStream.range(10, 60).toArray();
        int[] after = before.clone();
        after[0] = 1;
        after[49] = 2;
        TraceStep step = last(Cycle.of(before), Cycle.of(after));
        assertEquals("{0, 49}", step.change().added().toString());
        assertEquals(
                2,
                step.picture().shapes().stream()
                        .filter(shape -> shape.style().equals("halo"))
                        .count());
    }

    @Test
    void whatWasDroppedShiftsNoMark() {
        assertEquals("-9 4 -7 2 -8 +3", marked(last(Cycle.of(9, 4, 7, 2, 8), Cycle.of(4, 2, 3))));
        assertEquals("+2 3 4 5 -19", marked(last(Bouquet.of(3, 4, 5, 19), Bouquet.of(2, 3, 4, 5))));
    }

    @Property(tries = 200, seed = "1")
    void aDiffHoldsBothListsInOrder(
            @ForAll @Size(max = 9) List<@IntRange(max = 3) Integer> one,
            @ForAll @Size(max = 9) List<@IntRange(max = 3) Integer> other) {
        List<String> before = new Cycle(one).words();
        List<String> after = new Cycle(other).words();
        List<Diff.Word> diff = Diff.between(before, after);
        assertEquals(
                before,
                diff.stream()
                        .filter(word -> word.fate() != Diff.Fate.ADDED)
                        .map(Diff.Word::text)
                        .toList());
        assertEquals(
                after,
                diff.stream()
                        .filter(word -> word.fate() != Diff.Fate.REMOVED)
                        .map(Diff.Word::text)
                        .toList());
    }

    @Test
    void aMirroringAndARotationAreNamedAndMarkNothing() {
        Change mirrored = last(Cycle.of(3, 1, 2), Cycle.of(2, 1, 3)).change();
        Change rotated = last(Cycle.of(3, 1, 2), Cycle.of(1, 2, 3)).change();
        assertTrue(mirrored.name().startsWith("Mirrored") && mirrored.added().isEmpty(), mirrored::toString);
        assertTrue(
                rotated.name().startsWith("Rotated: 1 number")
                        && rotated.added().isEmpty(),
                rotated::toString);
    }

    @Test
    void aTupleIsComparedAndDrawnByName() {
        Shape shape = new Shape.Tuple(List.of("heap", "limit"));
        TraceStep step = last(NamedRow.of(new int[] {5, 3}, shape), NamedRow.of(new int[] {3, 3}, shape));
        assertEquals("-heap=5 +heap=3 limit=3", marked(step));
        assertEquals(List.of("3", "heap", "3", "limit"), texts(step));
        assertEquals(
                List.of("bar", "changed"),
                step.picture().legend().stream().map(Picture.Key::style).toList());
    }

    @Test
    void aLongCaseShowsTheOneNumberThatDiffers() {
        int[] weights = IntStream.range(0, 301).map(edge -> edge == 170 ? 7 : 1).toArray();
        for (Case shown : List.of(
                Cycle.of(weights),
                NumberRow.of(weights),
                Bouquet.of(weights),
                new EditScript(Cycle.of(weights), List.of()))) {
            assertTrue(texts(last(shown)).contains("7"), shown.getClass().getName());
        }
        assertEquals("1\u00D7170 7 1\u00D7130", last(Cycle.of(weights)).text());
        Arrays.setAll(weights, edge -> edge == 170 ? 7 : edge % 2);
        assertTrue(last(Cycle.of(weights)).text().contains(" 7 "));
    }

    @Test
    void renumberingAGraphIsNoStepOfItsOwn() {
        RootedGraph first = new RootedGraph(Bouquet.of(3, 3, 3).graph().graph(), 4);
        RootedGraph second = new GraphShrinker()
                .smaller(first)
                .filter(smaller -> smaller.graph().vertices() == 5
                        && smaller.graph().edges().size() == 6)
                .findFirst()
                .orElseThrow();
        RootedGraph renumbered = Labelling.canonical(second);
        assertFalse(renumbered.equals(second));
        List<TraceStep> steps = TraceStep.of(Samples.found(first, second, renumbered));
        assertEquals(
                List.of(first, renumbered), steps.stream().map(TraceStep::shown).toList());
        assertEquals("Shrinking step 1 of 1", steps.get(1).caption());
        int centre = IntStream.range(0, 5)
                .filter(vertex -> renumbered.graph().edges().stream()
                                .filter(edge -> edge.touches(vertex))
                                .count()
                        == 4)
                .findFirst()
                .orElseThrow();
        assertEquals(
                "2 vertices and 3 edges fewer. Vertices that lost a neighbour: " + centre + ".",
                steps.get(1).change().name());
    }

    private static TraceStep last(Case... trace) {
        return TraceStep.of(Samples.found(trace)).get(trace.length - 1);
    }

    private static List<String> texts(TraceStep step) {
        return step.picture().shapes().stream()
                .map(Picture.Shape::text)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static String marked(TraceStep step) {
        Map<String, String> signs = Map.of("kept", "", "removed", "-", "added", "+");
        return step.change().pieces().stream()
                .map(piece -> signs.get(piece.fate()) + piece.text())
                .collect(Collectors.joining(" "));
    }
}
