package org.whowins.core.shrink;

import java.util.List;
import java.util.Objects;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Players;

/** The code under test gave a wrong answer. */
public final class Disagreement extends AssertionError {
    private static final long serialVersionUID = 1L;

    private final String said;
    private final String truth;
    private final transient List<String> line;

    /** @param truth the right answer, and who judged */
    public Disagreement(String said, String truth) {
        this(said, truth, List.of());
    }

    /** @param line best play from the case, a sentence to a move */
    public Disagreement(String said, String truth, List<String> line) {
        super(said + ", but " + truth);
        this.said = said;
        this.truth = truth;
        this.line = line;
    }

    /** The other player was named than the judge finds. */
    public Disagreement(Judgement truth) {
        this(truth, List.of());
    }

    public Disagreement(Judgement truth, List<String> line) {
        this(Players.winner(!truth.firstPlayerWins()), truth.toString(), line);
    }

    public static void unlessEqual(String what, Object said, Object truth, String judge) {
        if (!Objects.equals(said, truth)) {
            throw new Disagreement(what + " is " + said, "it is " + truth + ", by " + judge);
        }
    }

    public String said() {
        return said;
    }

    public String truth() {
        return truth;
    }

    public List<String> line() {
        return line;
    }
}
