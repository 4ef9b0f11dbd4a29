package org.whowins.tools.user.bytecode;

import java.util.List;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.tools.user.compiler.CompiledGame;
import org.whowins.tools.user.formula.Overflow;

/** Runs or reads a method of a game's file on the position (7). */
final class OnSeven {
    private static final BytecodeReader READER = new BytecodeReader("the game", line -> "a line", Overflow.IS_A_FAULT);

    private final CompiledGame file;
    private final Object game;

    OnSeven(CompiledGame file) throws ReflectiveOperationException {
        this.file = file;
        game = file.instance();
    }

    Object run(String method) throws ReflectiveOperationException {
        return BytecodeReader.method(file.type(), method).invoke(game, new int[] {7});
    }

    Num read(String method) {
        return READER.number(game, BytecodeReader.method(file.type(), method), new RowTerm.Fixed(List.of(Num.of(7))))
                .result();
    }
}
