package org.whowins.tools.prove;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/** How lists get longer in play. The terms speak of lists up to some length, and a proof must not lean on that limit. */
record Growth(PlayOnLists play, Domain domain, Queries queries) {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** More than any array holds. */
    private static final Interval ANY_LENGTH = new Interval(0, 1L << Integer.SIZE);

    /** The numbers that may serve as a measure. Where moves add entries, one that only the limit bounds would hide endless play. */
    Predicate<Num> measures() {
        return movesKeepTheLength() ? any -> true : this::isBoundedAtAnyLength;
    }

    private boolean isBoundedAtAnyLength(Num measure) {
        ListVariable unlimited = new ListVariable("w", new Variable("n", ANY_LENGTH), play.numbers());
        long least = new Substitution()
                .put(play.list(), unlimited.whole())
                .of(measure)
                .range()
                .low();
        return least > Proof.LEAST_MEASURE && least == measure.range().low();
    }

    /** @throws Undecided if play may outgrow the length at which Java's arithmetic is safe */
    Proof.Lengths.Every lengths() {
        int safe = (int) play.list().length().range().high();
        OptionalInt added = movesKeepTheLength() ? addedAtTheStart() : OptionalInt.empty();
        if (added.isEmpty() && safe < PlayOnLists.LONGEST) {
            throw new Undecided(
                    Undecided.Reason.INCONCLUSIVE,
                    "lists may grow in play, and Java's arithmetic is shown to be safe only for "
                            + Counts.of(safe, "number"));
        }
        return new Proof.Lengths.Every(safe - added.orElse(0), added.isEmpty());
    }

    private boolean movesKeepTheLength() {
        Stage stage = play.stages().get(0);
        return isNever(
                "length-all", "no move makes a list longer", domain.holds(stage).and(stage.leadsTo(longerThan(0))));
    }

    private OptionalInt addedAtTheStart() {
        Opening opening = play.openings().get(0);
        return IntStream.rangeClosed(0, Domain.MOST_STATE)
                .filter(added -> isNever(
                        "length-begins-all",
                        "start() adds at most " + Counts.of(added, "number"),
                        opening.isStart().and(opening.beginsAt(longerThan(added)))))
                .findFirst();
    }

    private Function<RowTerm, Truth> longerThan(int added) {
        return row -> play.list().length().plus(added).below(row.length());
    }

    private boolean isNever(String name, String words, Truth failure) {
        return queries.briefly(
                        PATIENCE, quick -> quick.breach(name, words, failure).isEmpty())
                .orElse(false);
    }
}
