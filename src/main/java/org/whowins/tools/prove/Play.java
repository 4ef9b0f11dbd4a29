package org.whowins.tools.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.whowins.core.model.row.PartizanRules;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Term;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;

/** A game as terms: its starting positions, and its moves on the positions that play can reach from those. */
abstract sealed class Play permits PlayByLength, PlayOnLists {
    private final Statement statement;
    private final GameTerms game;
    private final List<Opening> openings = new ArrayList<>();

    Play(Statement statement, Overflow overflow) {
        this.statement = statement;
        game = statement.game().terms(overflow);
    }

    /** The last step of a constructor, once the stages are read. */
    final void open(Map<AnyPosition, Reading<List<Move>>> begins, Queries queries) {
        boolean readsState = begins.values().stream().anyMatch(Reading::readsState)
                || stages().stream().anyMatch(Stage::readsState);
        Hypotheses hypotheses = new Hypotheses(statement, queries, readsState);
        begins.forEach((position, begin) -> openings.add(hypotheses.opening(position, begin)));
    }

    final Statement statement() {
        return statement;
    }

    final GameTerms game() {
        return game;
    }

    final List<Opening> openings() {
        return openings;
    }

    final boolean isMultiset() {
        return statement.starts().ascending();
    }

    /** How many numbers of a position in play stand before those that a multiset sorts: the turn, and the parameters. */
    final int leading() {
        return statement.game().shapeInPlay().firstOther();
    }

    /** A position in play, for a message. */
    final String text(long[] row) {
        return statement.game().isPartizan()
                ? Rows.text(Arrays.copyOfRange(row, 1, row.length)) + PartizanRules.toMove(row[0])
                : Rows.text(row);
    }

    /** What the variable for one number of a position ranges over. */
    abstract Interval numbers();

    abstract List<Stage> stages();

    /** That of a position which play may reach. */
    abstract Stage stage(int length);

    abstract Stage stage(RowTerm row);

    abstract Opening opening(int length);

    /** A row as the next player gets it, or in any order if nothing that is said of it may depend on the order. */
    abstract RowTerm arranged(RowTerm row);

    /** Whether something may be said of a stage's positions, given how {@link #arranged} treats their order. */
    abstract boolean maySay(Term term);
}
