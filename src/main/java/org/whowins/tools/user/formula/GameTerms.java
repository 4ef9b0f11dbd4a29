package org.whowins.tools.user.formula;

import java.util.List;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;

/** A game whose methods can be applied to a position of terms. Each throws {@link Unreadable} where its code is not read. */
public interface GameTerms {
    /** What one number of a position can be. */
    Interval numbers();

    /** What a starting position must meet beside its bounds. */
    Reading<Truth> condition(RowTerm position);

    /** Where play begins. Exactly one of these applies, and none has a parameter. */
    Reading<List<Move>> start(RowTerm position);

    Reading<List<Move>> moves(RowTerm position);

    Reading<Truth> winsWhenStuck(RowTerm position);
}
