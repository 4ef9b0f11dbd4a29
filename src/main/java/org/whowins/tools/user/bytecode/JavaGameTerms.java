package org.whowins.tools.user.bytecode;

import java.util.List;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Reading;

/**
 * A game in Java, read from its running object.
 *
 * @param positions what its {@link NumberGame#positions} has given
 */
public record JavaGameTerms(NumberGame game, Positions positions, BytecodeReader reader) implements GameTerms {
    @Override
    public Interval numbers() {
        return Interval.INT;
    }

    @Override
    public Reading<Truth> condition(RowTerm position) {
        return reader.truth(positions.condition(), position);
    }

    @Override
    public Reading<List<Move>> start(RowTerm position) {
        return reader.row(game, BytecodeReader.method(NumberGame.class, "start"), position);
    }

    @Override
    public Reading<List<Move>> moves(RowTerm position) {
        return reader.rows(game, BytecodeReader.method(NumberGame.class, "moves"), position);
    }

    @Override
    public Reading<Truth> winsWhenStuck(RowTerm position) {
        return reader.truth(game, BytecodeReader.method(NumberGame.class, "winsWhenStuck"), position);
    }
}
