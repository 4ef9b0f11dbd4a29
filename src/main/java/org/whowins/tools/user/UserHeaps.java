package org.whowins.tools.user;

import java.util.Optional;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.solver.heap.HeapMoves;
import org.whowins.core.solver.heap.HeapRules;
import org.whowins.core.solver.heap.OctalCode;
import org.whowins.core.text.BadInput;
import org.whowins.spi.HeapGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.heap.SmallerHeaps;

/** Makes a game for every command from a user's {@link HeapGame}, or from an octal code. */
public final class UserHeaps {
    private static final int LARGEST_OCTAL_HEAP = 1_000_000_000;

    private UserHeaps() {}

    /** @throws BadInput if the word is no octal code */
    public static UserGame ofCode(String word) {
        try {
            OctalCode code = OctalCode.parse(word);
            return game(code.toString(), HeapRules.of(code), RowSpace.of(Shape.MULTISET, 1, LARGEST_OCTAL_HEAP));
        } catch (IllegalArgumentException noCode) {
            throw new BadInput("there is no game '" + word + "': " + noCode.getMessage());
        }
    }

    static UserGame of(String name, HeapGame game, UserCode code) {
        Positions positions = code.call("positions()", null, none -> game.positions());
        if (positions.low() < 0 || !positions.sorted() && positions.names().size() != 1) {
            throw new BadInput(name + ": the positions of a HeapGame are multisets or a tuple of one name, from 0 up");
        }
        HeapMoves moves = (heap, to) -> code.call("moves", new int[] {heap}, own -> {
            game.moves(heap, new SmallerHeaps(heap, to));
            return own;
        });
        return game(name, new HeapRules(moves, Optional::empty), UserRules.space(positions, code));
    }

    private static UserGame game(String name, HeapRules rules, RowSpace space) {
        return new UserGame(name, rules, space, Origin.unread("a heap game is proved by its period"));
    }
}
