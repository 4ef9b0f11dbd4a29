package org.whowins.verify.claims.prover;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.whowins.core.model.Case;
import org.whowins.core.model.Picture;

/**
 * A game and a rule for it.
 *
 * @param positions the Java of the game's starting positions
 * @param moves statements that add to the list {@code next}
 * @param far a starting position near which the game or the rule may be spoilt
 */
record Conjecture(String positions, String moves, String rule, List<Integer> far) implements Case {
    boolean isOnLists() {
        return !positions.startsWith("tuples");
    }

    String source() {
        return """
                public class Game implements NumberGame {
                    public Positions positions() { return Positions.%s; }
                    public List<int[]> moves(int[] w) { List<int[]> next = new ArrayList<>(); %s return next; }
                }
                """.formatted(positions, moves);
    }

    @Override
    public Object json() {
        return Map.of("game", source(), "rule", rule);
    }

    @Override
    public List<String> words() {
        return List.of(positions, moves, rule);
    }

    @Override
    public Picture picture(IntPredicate changed) {
        return Program.caption("a game and its rule");
    }

    @Override
    public String toString() {
        return "the rule '" + rule + "' on " + positions + ", with the moves " + moves;
    }
}
