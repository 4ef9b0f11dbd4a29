package org.whowins.tools.prove.heap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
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
