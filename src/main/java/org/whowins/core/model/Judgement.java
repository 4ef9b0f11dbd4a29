package org.whowins.core.model;

/** Who really wins a position, and who says so. */
public record Judgement(boolean firstPlayerWins, Judge judge) {
    public enum Judge {
        SOLVER("the solver"),
        /** Judges where the solver does not reach. */
        CRITERION("the proved criterion"),
        /** A user's rule that a search did not refute. */
        RULE("your rule");

        private final String title;

        Judge(String title) {
            this.title = title;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    @Override
    public String toString() {
        return Players.winner(firstPlayerWins) + " (judged by " + judge + ")";
    }
}
