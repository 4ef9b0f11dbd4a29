package org.whowins.tools.prove.heap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Shape;
import org.whowins.core.solver.heap.Period;
import org.whowins.spi.HeapGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.UserHeaps;

class PeriodSearchTest {
    private static PeriodFinding found(UserGame game) {
        return PeriodSearch.run(game, Budget.unlimited(), heaps -> {}).orElseThrow();
    }

    @Test
    void anOctalGamesPeriodIsProved() {
        PeriodFinding.Proved finding = assertInstanceOf(PeriodFinding.Proved.class, found(UserHeaps.ofCode("0.33")));
        assertTrue(
                finding.verdict()
                        .startsWith(
                                "Proved. The Grundy values of the octal game 0.33 repeat with period 3 from the heap 0 on."),
                finding.verdict());
        assertTrue(
                finding.text()
                                .contains("as far as the heap "
                                        + (finding.json().get("positions").asInt() - 1) + ",")
                        && finding.text().contains("again and again:\n  0 1 2\n\nAs Java:"),
                finding.text());
        assertEquals(
                List.of(
                        "true",
                        "all",
                        "Arrays.stream(w).map(h -> new int[] {0,1,2}[h % 3]).reduce(0, (a, b) -> a ^ b) != 0"),
                Stream.of("proved", "lengths", "rule")
                        .map(key -> finding.json().get(key).asText())
                        .toList());
    }

    @Test
    void anOctalGameWithoutAPeriodInReachIsUndecided() {
        String why = assertThrows(
                        Undecided.class,
                        () -> PeriodSearch.run(
                                UserHeaps.ofCode("0.6"), Budget.unlimited().limitedToWork(100_000), heaps -> {}))
                .getMessage();
        assertTrue(why.startsWith("the Grundy values of 0.6 show no period in the first "), why);
    }

    @Test
    void aLongTableIsNeitherShownNorMadeARule() {
        assertEquals(17, ofLength(400).text().lines().count());
        assertEquals(
                "'whowins table' with --max 400 and --csv lists the values.\n",
                ofLength(401).text());
        assertTrue(ofLength(4000).rule(Shape.LIST).isPresent());
        assertEquals(Optional.empty(), ofLength(4001).rule(Shape.LIST));
        assertEquals(7, ofLength(400).value(1207));
    }

    private static RepeatingValues ofLength(int length) {
        return new RepeatingValues(
                new Period(0, length), IntStream.range(0, length).boxed().toList());
    }

    @Test
    void anotherGamesPeriodIsOnlySeen() {
        UserGame game = UserGame.of(new HeapGame() {
            @Override
            public Positions positions() {
                return Positions.tuples(0, 300, "s");
            }

            @Override
            public void moves(int heap, Options to) {
                if (heap > 1) {
                    to.leave(heap - 1);
                }
            }
        });
        PeriodFinding finding = found(game);
        assertTrue(
                finding.verdict().startsWith("As far as the heap 300,")
                        && finding.verdict().contains("That is only seen."),
                finding.verdict());
        assertTrue(finding.text().contains("The values of the heaps 0 to 0:\n  0\n"), finding.text());
        assertEquals(
                List.of("false", "new int[] {0,0,1}[s < 1 ? s : 1 + (s - 1) % 2] != 0"),
                Stream.of("proved", "rule")
                        .map(key -> finding.json().get(key).asText())
                        .toList());
    }
}
