package org.whowins.tools.user.source;

import java.util.Collections;
import java.util.List;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Term;

/** What an expression stands for. */
sealed interface Value {
    /** A number or a truth value. */
    record Scalar(Term term, boolean isLong) implements Value {
        Scalar(Term term) {
            this(term, false);
        }
    }

    /** An {@code int[]}, whose length is known. */
    final class Cells implements Value {
        final Term[] terms;
        final ReadingState.Birth birth;

        /** Set once a move refers to it, since a later write would change that move. */
        boolean frozen;

        Cells(List<Term> terms, ReadingState.Birth birth) {
            this.terms = terms.toArray(Term[]::new);
            this.birth = birth;
        }

        List<Term> list() {
            return List.of(terms);
        }
    }

    record Moves(List<Move> moves) implements Value {}

    /** A stream, or a constant collection of numbers. Each element is there under a condition of its own. */
    record Elements(List<Term> present, List<Term> terms, boolean isLong) implements Value {
        Elements(List<Term> terms) {
            this(Collections.nCopies(terms.size(), Term.TRUE), terms, false);
        }
    }

    /** The rows of a constant table. */
    record Table(List<Value> rows) implements Value {}
}
