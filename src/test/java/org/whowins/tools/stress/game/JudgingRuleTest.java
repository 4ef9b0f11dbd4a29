package org.whowins.tools.stress.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetGame;

class JudgingRuleTest {
    private final BouquetGame game = new BouquetGame();

    @Test
    void aRuleThatTheProverRefutesDoesNotJudge() {
        RuleProof<Bouquet> refutes = rule -> new RuleProof.Finding(row -> false, false, Optional.of("Refuted by (3)."));
        BadInput refusal = assertThrows(
                BadInput.class,
                () -> new Vetting<>(game, any -> true, refutes, new Watchdog(Duration.ofDays(1)), Progress.SILENT)
                        .passed("true", 1));
        assertTrue(refusal.getMessage().endsWith("nothing was exported. Refuted by (3)."), refusal.getMessage());
    }

    @Test
    void eachAnswerOutsideWhatIsProvedCounts() {
        JudgingRule<Bouquet> rule = new JudgingRule<>(any -> true, List.of(), row -> row.length == 1, "");
        TestFile file = new TestFile(List.of(new int[] {3}, new int[] {4, 3}, new int[] {3, 3, 3}));
        assertEquals(2, protocol(Optional.of(rule)).unprovedAnswers(file));
        assertEquals(0, protocol(Optional.empty()).unprovedAnswers(file));
    }

    private GameProtocol<Bouquet> protocol(Optional<JudgingRule<Bouquet>> rule) {
        return new GameProtocol<>(
                new Referee<>(game, rule, game.space().ofCounts(1, 3), Optional.empty()),
                new TestFormat(true, new NumberText(game.shape(), "YES", "NO")),
                List.of(),
                1);
    }
}
