package org.whowins.tools.prove;

import java.util.List;
import org.whowins.core.model.Players;
import org.whowins.core.model.row.Row;

/**
 * What came of trying to prove a rule.
 *
 * @param words the theorem, why the rule is wrong, or why it is undecided
 * @param position null unless the rule was refuted
 * @param strategy where a winning move leads, as formulas; empty if there are none
 */
public record Proof(Verdict verdict, String words, int[] position, List<String> strategy, List<Condition> conditions) {
    public enum Verdict {
        PROVED,
        REFUTED,
        UNDECIDED
    }

    /** @param script SMT-LIB that is unsatisfiable */
    public record Condition(String name, String words, String script) {}

    public static Proof undecided(String why) {
        return new Proof(Verdict.UNDECIDED, why, null, List.of(), List.of());
    }

    public static Proof refuted(int[] position, boolean firstPlayerWins, String how) {
        return new Proof(
                Verdict.REFUTED,
                "Refuted by " + Row.text(position) + ": " + Players.winner(firstPlayerWins) + " there, " + how + ".",
                position,
                List.of(),
                List.of());
    }

    public boolean isProved() {
        return verdict == Verdict.PROVED;
    }
}
