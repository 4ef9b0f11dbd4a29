package org.whowins.tools.prove.lean.rule;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Statement;
import org.whowins.tools.user.formula.Move;

/**
 * A proof in the terms that Lean gets. They take no variable's range for granted, and say it where it matters.
 *
 * @param leading how many numbers of a position in play stand before those that a multiset sorts
 */
record Game(Statement statement, List<Start> starts, List<Kind> kinds, int leading) {
    /**
     * The starting positions of one length.
     *
     * @param suffix tells its definitions from those of other lengths
     * @param entries the bounds of a list's numbers
     * @param isStart all else that holds of them
     * @param begins the first whose guard holds says where play begins
     */
    record Start(String suffix, Unknown at, Truth entries, Truth isStart, List<Move> begins, Truth rule) {}

    /**
     * The positions in play of one length and one player's turn. See {@link Proof.Part}.
     *
     * @param moves the place of each is its constructor in Lean
     */
    record Kind(
            Unknown at,
            Truth inside,
            Truth won,
            Truth stuck,
            List<Num> measure,
            List<Move> moves,
            List<Proof.Reply> replies) {}

    /** Empty if play never reaches such a row. */
    Optional<Kind> kindOf(RowTerm row) {
        return kinds.stream().filter(kind -> kind.at.fits(row)).findFirst();
    }

    boolean isPartizan() {
        return statement.game().isPartizan();
    }

    boolean isMisere() {
        return kinds.stream().anyMatch(kind -> kind.stuck != Truth.FALSE);
    }

    boolean hasAnyLength() {
        return kinds.get(0).at.list().isPresent();
    }

    /** Whether the game sorts a row before the next player gets it. */
    boolean sorts(RowTerm row) {
        return statement.starts().ascending()
                && (hasAnyLength() || row.length().value() > leading + 1)
                && !isUnchanged(row);
    }

    /** Whether it is a starting position as it was given. */
    boolean isUnchanged(RowTerm row) {
        return starts.stream().anyMatch(start -> start.begins.stream().anyMatch(begin -> begin.next() == row))
                && kindOf(row).filter(kind -> kind.at.row().equals(row)).isPresent();
    }

    /** A row as the next player gets it, as an argument, and without its first few numbers. */
    String arranged(RowTerm row, int dropped) {
        TermText text = new TermText();
        if (!(row instanceof RowTerm.Fixed fixed)) {
            return sorts(row) ? "(sorted " + text.row(row) + ")" : text.row(row);
        }
        return sorts(row)
                ? "(" + before(fixed.numbers().subList(dropped, leading)) + "sorted " + text.row(fixed.from(leading))
                        + ")"
                : text.row(fixed.from(dropped));
    }

    /** As in {@code "k :: "}. */
    static String before(List<Num> numbers) {
        return numbers.stream()
                .map(number -> new TermText().argument(number) + " :: ")
                .collect(Collectors.joining());
    }

    /** The proof that a move is one, given its arguments. As a pattern it names them. */
    String made(Move move, String arguments) {
        String own = move.place() + arguments;
        return isPartizan()
                ? "Turns." + move.place().replaceFirst("\\..*", "").toLowerCase(Locale.ROOT) + " (" + own + ")"
                : own;
    }

    /** The body of a proof of {@code ∀ s t, Move s t → …}. Each case knows its variables, and its guard as {@code legal}. */
    String byMove(BiFunction<Kind, Move, String> proof) {
        String cases = kinds.stream()
                .flatMap(kind -> kind.moves.stream()
                        .map(move -> "\n  | _, _, "
                                + made(move, kind.at.arguments() + Unknown.names(move.parameters()) + " legal")
                                + " => " + proof.apply(kind, move)))
                .collect(Collectors.joining());
        return cases.isEmpty() ? " := nofun" : cases;
    }

    /** The body of a function of a position. */
    String byKind(Function<Kind, String> value, String otherwise) {
        return kinds.stream()
                        .map(kind -> "\n  | " + kind.at.text() + " => " + value.apply(kind))
                        .collect(Collectors.joining())
                + (hasAnyLength() ? "" : "\n  | _ => " + otherwise);
    }
}
