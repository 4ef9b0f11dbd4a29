package org.whowins.tools.user;

import java.util.Optional;
import java.util.function.Function;
import org.whowins.core.model.row.RowGame;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.bytecode.BytecodeReader;
import org.whowins.tools.user.bytecode.JavaGameTerms;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.GameText;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Unreadable;

/**
 * Where a game comes from, as the prover needs to know it.
 *
 * @param terms throws {@link Unreadable} for a kind of game that is not read
 */
record Origin(Optional<GameText> text, Function<Overflow, GameTerms> terms) {
    static final String NO_SOURCE = "the prover needs the game's source";

    static Origin unread(String why) {
        return new Origin(Optional.empty(), overflow -> {
            throw new Unreadable(why);
        });
    }

    /** @param positions what the game has answered, so that it is not asked twice */
    static Origin of(CompiledGame compiled, NumberGame game, Positions positions) {
        return of(compiled, overflow -> new JavaGameTerms(game, positions, reader(compiled, overflow)));
    }

    static Origin of(CompiledGame compiled, Function<Overflow, GameTerms> terms) {
        return new Origin(Optional.of(new GameText(compiled.file(), compiled.text(), compiled.conditions())), terms);
    }

    static BytecodeReader reader(CompiledGame compiled, Overflow overflow) {
        return new BytecodeReader(compiled.file(), line -> compiled.file() + ", line " + line, overflow);
    }

    /** A built-in game is read if its rules are written as a user would write them. */
    static Origin of(RowGame<?> game) {
        if (game instanceof UserGame user) {
            return user.origin();
        }
        if (!(game.rules() instanceof NumberGame moves)) {
            return unread(
                    "the prover does not read the moves of " + game.name() + "; 'whowins verify' proves its criterion");
        }
        return new Origin(
                Optional.empty(),
                overflow -> new JavaGameTerms(
                        moves, moves.positions(), new BytecodeReader(game.name(), line -> game.name(), overflow)));
    }
}
