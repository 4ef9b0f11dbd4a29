package org.whowins.tools.user;

import java.util.List;
import java.util.function.Function;
import org.whowins.core.model.row.PartizanRules;
import org.whowins.spi.NumberGame;
import org.whowins.spi.PartizanGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.bytecode.BytecodeReader;
import org.whowins.tools.user.bytecode.JavaGameTerms;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.PartizanTerms;

/** Makes a game for every command from a user's {@link PartizanGame}. Each player's side is run and read as a game of its own. */
final class UserPartizan {
    /** The prover reads this code too, so it stays plain. */
    private record Side(PartizanGame game, Positions positions, boolean left) implements NumberGame {
        @Override
        public List<int[]> moves(int[] w) {
            return game.moves(w, left);
        }

        @Override
        public boolean winsWhenStuck(int[] w) {
            return game.winsWhenStuck(w, left);
        }

        @Override
        public int[] start(int[] w) {
            return game.start(w);
        }
    }

    private UserPartizan() {}

    /** @param origin makes the game's origin from the way to read it with a reader */
    static UserGame of(PartizanGame game, UserCode code, Function<Function<BytecodeReader, GameTerms>, Origin> origin) {
        Positions positions = code.call("positions()", null, none -> game.positions());
        Side left = new Side(game, positions, true);
        Side right = new Side(game, positions, false);
        return new UserGame(
                game.getClass().getSimpleName(),
                new PartizanRules(
                        new UserRules(left, positions, code, " for Left"),
                        new UserRules(right, positions, code, " for Right")),
                UserRules.space(positions, code),
                origin.apply(reader -> new PartizanTerms(
                        new JavaGameTerms(left, positions, reader), new JavaGameTerms(right, positions, reader))));
    }
}
