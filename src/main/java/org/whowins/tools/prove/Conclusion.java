package org.whowins.tools.prove;

import org.whowins.core.model.Players;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;

/** What came of trying to prove a rule. */
public sealed interface Conclusion permits Proof, Conclusion.Refuted, Conclusion.Open {
    /** @param how by what means the winner is known */
    record Refuted(int[] position, boolean firstPlayerWins, String how) implements Conclusion {
        public static Refuted bySolver(int[] position, boolean firstPlayerWins) {
            return new Refuted(position, firstPlayerWins, "as the solver finds");
        }

        public String words() {
            return "Refuted by " + Row.text(position) + ": " + Players.winner(firstPlayerWins) + " there, " + how + ".";
        }
    }

    /** Neither proved nor refuted. */
    record Open(Undecided.Reason reason, String why) implements Conclusion {}
}
