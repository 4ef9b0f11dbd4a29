package org.whowins.tools.prove.lean.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Bounds;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.user.formula.Move;

/** The steps of the induction that name a move: from a won position, and from a lost one where having none would win. */
record Choices(Game game, Advisor advisor, Lemmas lemmas, Arrivals arrivals) {
    private static final String EVERYWHERE = """
            theorem %s (before : List Int) (inside : Inside before) :
                %s := by
              have bounds := inside
              unfold Inside at bounds
              split at bounds
            %s  · exact bounds.elim
            """;

    static String stuck(Game game) {
        return game.isMisere() ? "Stuck" : "(fun _ : List Int => False)";
    }

    String text() {
        String wins = "Won %1$s → (∃ after, Move %1$s after ∧ ¬ Won after) ∨ " + stuck(game)
                + " %1$s ∧ ∀ after, ¬ Move %1$s after";
        String fromWon = everywhere("from_won", wins, this::fromWon);
        return game.isMisere()
                ? String.join(
                        "\n",
                        over(),
                        fromWon,
                        everywhere("goes_on", "Stuck %1$s → ¬ Won %1$s → ∃ after, Move %1$s after", this::goesOn))
                : fromWon;
    }

    /** @param claim a format, for a position */
    private String everywhere(String name, String claim, Function<Game.Kind, String> proof) {
        StringBuilder theorems = new StringBuilder();
        StringBuilder cases = new StringBuilder();
        for (Game.Kind kind : game.kinds()) {
            String own = name + (game.hasAnyLength() ? "" : game.kinds().indexOf(kind) + 1);
            theorems.append("theorem %s%s (inside : Inside %s) :\n    %s :=\n%s\n"
                    .formatted(
                            own,
                            kind.at().binders(),
                            kind.at().text(),
                            claim.formatted(kind.at().text()),
                            proof.apply(kind).indent(2)));
            cases.append("  · exact " + own + " _".repeat(kind.at().numbers().size()) + " inside\n");
        }
        return theorems + (game.hasAnyLength() ? "" : EVERYWHERE.formatted(name, claim.formatted("before"), cases));
    }

    private String byCases(Game.Kind kind, Context context, Truth among, Stream<Cases.Option> options) {
        return new Cases(kind.at(), options.toList(), advisor, empty -> lemmas.refute(empty) + ".elim")
                .proof(context.given("inside", kind.inside()), kind.inside().and(among));
    }

    private String fromWon(Game.Kind kind) {
        Stream<Cases.Option> wins = kind.replies().stream()
                .filter(reply -> game.kindOf(reply.move().next()).isPresent())
                .map(reply -> wins(kind, reply));
        return "fun won =>\n"
                + byCases(
                        kind,
                        Context.at(kind.at()).given("won", kind.won()),
                        kind.won(),
                        Stream.concat(
                                wins,
                                Stream.of(kind).filter(any -> game.isMisere()).map(this::isOver)));
    }

    private Cases.Option wins(Game.Kind kind, Proof.Reply reply) {
        Move played = reply.played();
        Game.Kind next = game.kindOf(played.next()).orElseThrow();
        RowTerm row = played.next() instanceof RowTerm.Fixed fixed
                ? (game.sorts(fixed) ? fixed.sortedFrom(game.leading()) : fixed)
                        .from(next.at().hasTurn() ? 1 : 0)
                : played.next();
        Truth serves =
                played.guard().and(next.at().position().as(row).of(next.won()).not());
        return new Cases.Option(serves, game.hasAnyLength() ? played.guard() : serves, context -> {
            Context chosen = context.defining(reply.move().parameters(), reply.arguments());
            String lost = arrivals.at(
                    chosen.given("legal", reply.move().guard()),
                    reply.move().next(),
                    "¬ Won after",
                    there -> "fun won' => " + lemmas.refute(there.context().given("won'", there.won())));
            return playing(kind, reply, chosen, made -> ".inl ⟨_, " + made + ",\n  " + lost + "⟩");
        });
    }

    /** The parameters are local definitions, so that the move's own terms can be written as they are. */
    private String playing(Game.Kind kind, Proof.Reply reply, Context chosen, UnaryOperator<String> proof) {
        List<Variable> parameters = reply.move().parameters();
        String definitions = IntStream.range(0, parameters.size())
                .mapToObj(at -> "let " + parameters.get(at).name() + " : Int := "
                        + new TermText().plain(reply.arguments().get(at)) + "; ")
                .collect(Collectors.joining());
        return "(" + definitions + "have legal : "
                + new TermText().plain(reply.move().guard()) + " := "
                + lemmas.prove(chosen, reply.move().guard()) + ";\n  "
                + proof.apply(game.made(reply.move(), kind.at().arguments() + Unknown.names(parameters) + " legal"))
                + ")";
    }

    private String over() {
        String none = game.byKind(
                kind -> kind.moves().stream()
                                .map(move -> "(" + forAll(move) + "¬ " + new TermText().argument(move.guard()) + ") ∧ ")
                                .collect(Collectors.joining())
                        + "True",
                "False");
        return "def Over : List Int → Prop" + none
                + "\n\ntheorem no_move : ∀ before after, Move before after → ¬ Over before"
                + game.byMove((kind, move) -> "fun over => over"
                        + ".2".repeat(kind.moves().indexOf(move)) + ".1" + Unknown.names(move.parameters()) + " legal")
                + "\n";
    }

    private static String forAll(Move move) {
        return move.parameters().isEmpty() ? "" : "∀" + Unknown.binders(move.parameters()) + ", ";
    }

    private Cases.Option isOver(Game.Kind kind) {
        Truth serves = kind.stuck().and(Move.none(kind.moves()));
        return new Cases.Option(serves, serves, context -> {
            String none = kind.moves().stream()
                    .map(move -> "fun" + Unknown.names(move.parameters()) + " legal => "
                            + lemmas.refute(context.binding(move.parameters()).given("legal", move.guard())) + ", ")
                    .collect(Collectors.joining());
            return ".inr ⟨" + lemmas.prove(context, kind.stuck()) + ", fun _ move => no_move _ _ move\n  "
                    + (none.isEmpty() ? "trivial" : "⟨" + none + "trivial⟩") + "⟩";
        });
    }

    private String goesOn(Game.Kind kind) {
        Stream<Cases.Option> moves = Stream.concat(kind.moves().stream().map(Choices::least), kind.replies().stream())
                .map(reply -> new Cases.Option(
                        reply.played().guard(),
                        reply.played().guard(),
                        context -> playing(
                                kind,
                                reply,
                                context.defining(reply.move().parameters(), reply.arguments()),
                                made -> "⟨_, " + made + "⟩")));
        return "fun stuck lost =>\n"
                + byCases(
                        kind,
                        Context.at(kind.at()).given("stuck", kind.stuck()).givenNot("lost", kind.won()),
                        kind.stuck().and(kind.won().not()),
                        moves);
    }

    /** The move with the least values of its parameters. */
    private static Proof.Reply least(Move move) {
        List<Num> arguments = new ArrayList<>();
        Truth legal = move.guard();
        for (int at = move.parameters().size() - 1; at >= 0; at--) {
            Variable parameter = move.parameters().get(at);
            Num least = Bounds.of(parameter, legal).low().orElse(Num.ONE);
            arguments.replaceAll(later -> later.with(parameter, least));
            arguments.add(0, least);
            legal = legal.with(parameter, least);
        }
        return new Proof.Reply(move, arguments);
    }
}
