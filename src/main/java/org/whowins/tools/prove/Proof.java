package org.whowins.tools.prove;

import java.util.List;
import java.util.Optional;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Move;

/**
 * A proof, as terms. Play that begins at a starting position stays within each part's bounds, and every move lowers the measure.
 * Within the bounds, {@code won} says who wins, by induction on the measure. At the start it says what the rule says.
 *
 * @param parts one for each length that play reaches
 * @param conditions what Z3 was asked, and found to hold
 * @param compared how far the terms were compared with the running code
 * @param overflows where the game's ints overflow, in words; the terms wrap around there as Java does
 */
public record Proof(
        Statement statement,
        Lengths lengths,
        List<Opening> openings,
        List<Part> parts,
        List<Condition> conditions,
        Compared compared,
        List<String> overflows)
        implements Conclusion {

    /** Each number of a measure is above this wherever there is a move. */
    public static final long LEAST_MEASURE = -(1L << 44);

    /**
     * @param bounds hold on every position of this stage that play reaches
     * @param measure falls with each move, in lexicographic order
     * @param won whether the player to move wins
     * @param isTheRule whether that is the user's rule, and not a wider one
     * @param strategy from each won position that has a move, one of these leads to a lost one; empty if no formula was found
     */
    public record Part(
            Stage stage,
            Truth bounds,
            List<Num> measure,
            Truth won,
            boolean isTheRule,
            Optional<List<Reply>> strategy) {}

    /** Which lengths of a list the proof covers. */
    public sealed interface Lengths {
        /**
         * The statement's own.
         *
         * @param forEvery what came of trying every length first, if that was done
         */
        record Given(Optional<Conclusion> forEvery) implements Lengths {}

        /**
         * All for which Java's arithmetic is safe.
         *
         * @param mayGrow whether a list may keep getting longer in play; the proof then covers play that stays within {@code longest}
         */
        record Every(int longest, boolean mayGrow) implements Lengths {}
    }

    /** The same proof, made after every length was tried in vain. */
    Proof after(Conclusion forEvery) {
        return new Proof(
                statement, new Lengths.Given(Optional.of(forEvery)), openings, parts, conditions, compared, overflows);
    }

    /** One of a stage's moves, with formulas for its parameters. */
    public record Reply(Move move, List<Num> arguments) {
        public Move played() {
            return move.choosing(arguments);
        }
    }

    /** @param script SMT-LIB that is unsatisfiable */
    public record Condition(String name, String words, String script) {}

    /**
     * @param sides how many sides of the code's branches those positions take
     * @param sidesLeft how many more may be taken, but on no position that was found and could be run
     */
    public record Compared(long positions, int sides, int sidesLeft) {}
}
