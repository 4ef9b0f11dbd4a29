package org.whowins.tools.user;

import java.util.Optional;
import java.util.function.Function;
import org.whowins.core.solver.heap.HeapMoves;
import org.whowins.core.solver.heap.HeapOptions;
import org.whowins.core.solver.heap.HeapRules;
import org.whowins.core.solver.heap.OctalCode;
import org.whowins.core.text.BadInput;
import org.whowins.spi.HeapGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.bytecode.BytecodeReader;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.heap.HeapReader;
import org.whowins.tools.user.heap.HeapTerms;
import org.whowins.tools.user.heap.OctalProver;
import org.whowins.tools.user.heap.SmallerHeaps;

/** Makes a game for every command from a user's {@link HeapGame}, or from an octal code. */
public final class UserHeaps {
    private static final int LARGEST_OCTAL_HEAP = 1_000_000_000;

    private UserHeaps() {}

    /** @throws BadInput if the word is no octal code */
    public static UserGame ofCode(String word) {
        try {
            return of(OctalCode.parse(word));
        } catch (IllegalArgumentException noCode) {
            throw new BadInput("there is no game '" + word + "': " + noCode.getMessage());
        }
    }

    private static UserGame of(OctalCode code) {
        String name = code.toString();
        Positions positions = Positions.multisets(1, LARGEST_OCTAL_HEAP);
        Origin origin = new Origin(
                Optional.empty(),
                overflow -> new HeapTerms(
                        new HeapReader(code, positions.condition(), new BytecodeReader(name, line -> name, overflow))));
        return new UserGame(name, HeapRules.of(code), UserRules.space(positions, positions.condition()), origin);
    }

    static UserGame of(CompiledGame compiled, HeapGame game, UserCode code) {
        String name = compiled.type().getSimpleName();
        Positions positions = positions(name, game, code);
        Function<Overflow, HeapReader> reader = overflow ->
                new HeapReader(new HeapReader.MovesOf(game), positions.condition(), Origin.reader(compiled, overflow));
        HeapMoves moves = running(game, code);
        return new UserGame(
                name,
                new HeapRules(moves, new OctalProver(moves, reader.apply(Overflow.IS_A_FAULT), positions.high())),
                UserRules.space(positions, code),
                Origin.of(compiled, reader.andThen(HeapTerms::new)));
    }

    /** A game that its own program has made. */
    static UserGame of(HeapGame game) {
        String name = game.getClass().getSimpleName();
        UserCode code = UserCode.running(game);
        return new UserGame(
                name,
                HeapRules.withoutCode(running(game, code), Origin.NO_SOURCE),
                UserRules.space(positions(name, game, code), code),
                Origin.unread(Origin.NO_SOURCE));
    }

    private static Positions positions(String name, HeapGame game, UserCode code) {
        Positions positions = code.call("positions()", null, none -> game.positions());
        if (positions.low() < 0
                || !positions.parameters().isEmpty()
                || !positions.sorted() && positions.names().size() != 1) {
            throw new BadInput(
                    name
                            + ": the positions of a HeapGame are multisets or a tuple of one name, from 0 up and without parameters");
        }
        return positions;
    }

    private static HeapMoves running(HeapGame game, UserCode code) {
        HeapMoves once = (heap, to) -> code.call("moves", new int[] {heap}, own -> {
            game.moves(heap, new SmallerHeaps(heap, to));
            return own;
        });
        RepeatCheck steady =
                new RepeatCheck(heap -> HeapOptions.of(once, heap[0]).fingerprint());
        return (heap, to) -> {
            code.requireSteady("moves", steady, new int[] {heap});
            once.from(heap, to);
        };
    }
}
