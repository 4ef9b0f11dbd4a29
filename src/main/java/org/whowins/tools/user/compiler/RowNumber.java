package org.whowins.tools.user.compiler;

import java.util.List;
import java.util.function.ToLongFunction;
import org.whowins.core.model.Features;
import org.whowins.core.model.row.Feature;
import org.whowins.core.model.row.Row;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.tools.user.bytecode.BytecodeReader;
import org.whowins.tools.user.formula.Overflow;

/** A compiled expression that makes a whole number of a row. */
public record RowNumber(String role, List<Feature> features, int[] named, CompiledNumber code)
        implements ToLongFunction<int[]> {
    /** @param role what a message calls the text */
    public static RowNumber compile(String role, String text, List<Feature> features) {
        Features<Row> names = Feature.forRules(features);
        return new RowNumber(role, List.copyOf(features), names.namedIn(text), RuleCompiler.number(role, text, names));
    }

    @Override
    public long applyAsLong(int[] row) {
        return code.applyAsLong(Feature.values(features, named, row));
    }

    /** Over the whole numbers. */
    public Num read(RowTerm position) {
        return new BytecodeReader(role, line -> role, Overflow.IS_A_FAULT)
                .number(this, BytecodeReader.method(ToLongFunction.class, "applyAsLong"), position)
                .result();
    }
}
