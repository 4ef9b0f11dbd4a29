package org.whowins.tools.prove.lean.rule;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Move;

/** What a reader must read: the moves, the starting positions, the rule and the claim. */
record StatementText(Game game) {
    private static final String CLAIM = """
            /-! ## The game and the claim -/

            %s
            /-- On every starting position, the rule says who can force a win. -/
            def Claim : Prop :=
              %s
            """;

    String text() {
        String starts = game.starts().stream().map(this::start).collect(Collectors.joining("\n"));
        String stuck = game.isMisere()
                ? "/-- A player without a move wins here, and loses elsewhere. -/\ndef Stuck : List Int → Prop"
                        + game.byKind(kind -> new TermText().plain(kind.stuck()), "False") + "\n\n"
                : "";
        String claims = game.starts().stream().map(this::claim).collect(Collectors.joining(") ∧\n  ("));
        return CLAIM.formatted(
                moves() + "\n" + stuck + starts, game.starts().size() == 1 ? claims : "(" + claims + ")");
    }

    private String moves() {
        return game.isPartizan()
                ? moves("Left", "Left can move") + "\n" + moves("Right", "Right can move")
                        + "\nabbrev Move := Turns Left Right\n"
                : moves("Move", "A move leads");
    }

    private String moves(String owner, String words) {
        int turn = game.isPartizan() ? 1 : 0;
        StringBuilder text = new StringBuilder("/-- " + words + " from the first position to the second. -/\ninductive "
                + owner + " : List Int → List Int → Prop\n");
        for (Game.Kind kind : game.kinds()) {
            for (Move move : kind.moves()) {
                if (move.place().startsWith(owner + ".")) {
                    text.append("  | %s%s%s :\n    %s →\n    %s %s %s\n"
                            .formatted(
                                    move.place().substring(owner.length() + 1),
                                    kind.at().binders(),
                                    Unknown.binders(move.parameters()),
                                    new TermText().plain(move.guard()),
                                    owner,
                                    new TermText().row(kind.at().position().row()),
                                    game.arranged(move.next(), turn)));
                }
            }
        }
        return text.toString();
    }

    private String start(Game.Start start) {
        TermText text = new TermText();
        String head = start.suffix() + start.at().binders();
        RowSpace starts = game.statement().starts();
        String bounds = start.at()
                .list()
                .map(list -> "w.length ≤ %s ∧ (∀ x ∈ w, %s ≤ x ∧ x ≤ %s) ∧ "
                        .formatted(list.length().range().high(), starts.low(), starts.high()))
                .orElse("");
        String begin = beginsInPlace(start)
                ? ""
                : "/-- Where play begins. -/\ndef Begin" + head + " : List Int :=\n  " + begins(start.begins())
                        + "\n\n";
        return "abbrev Start" + head + " : Prop :=\n  " + bounds + text.conjunct(start.isStart()) + "\n\n" + begin
                + "abbrev Rule" + head + " : Prop :=\n"
                + withNamedFolds(start.rule(), start.at()).indent(2);
    }

    private static String withNamedFolds(Truth rule, Unknown at) {
        StringBuilder names = new StringBuilder();
        TermText text = new TermText();
        for (Folds.Named fold : new Folds().name(rule, Set.copyOf(at.position().variables()))) {
            names.append("let " + fold.value().name() + " := " + text.plain(fold.term()) + "\n");
            text = text.with(fold.term(), fold.value().name());
        }
        return names + text.plain(rule);
    }

    private String begins(List<Move> begins) {
        String first = game.arranged(begins.get(0).next(), 0);
        return begins.size() == 1
                ? first
                : "if " + new TermText().plain(begins.get(0).guard()) + " then " + first + "\n  else "
                        + begins(begins.subList(1, begins.size()));
    }

    private boolean beginsInPlace(Game.Start start) {
        return start.begins().size() == 1
                && game.isUnchanged(start.begins().get(0).next());
    }

    /** Where play begins, as an argument. */
    String begin(Game.Start start) {
        return beginsInPlace(start)
                ? new TermText().row(start.begins().get(0).next())
                : "(" + applied("Begin", start) + ")";
    }

    /** As in {@code Rule2 a b}. */
    static String applied(String definition, Game.Start start) {
        return definition + start.suffix() + start.at().arguments();
    }

    private String claim(Game.Start start) {
        return "∀" + start.at().binders() + ", " + applied("Start", start) + " → "
                + (game.isMisere() ? "Misere.Decides Move Stuck " : "Decides Move ") + begin(start) + " ("
                + applied("Rule", start) + ")";
    }
}
