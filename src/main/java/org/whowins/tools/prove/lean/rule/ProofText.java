package org.whowins.tools.prove.lean.rule;

import java.util.List;
import java.util.stream.IntStream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.user.formula.Move;

/** The induction, as the library's {@code Steps}. It only puts the lemmas together, and they do the arithmetic. */
final class ProofText {
    private static final String PROOF = """
            /-! ## This game -/

            /-- Play stays among these positions. -/
            def Inside : List Int → Prop%s

            /-- The player to move wins these. -/
            def Won : List Int → Prop%s

            /-- Every move lowers this. -/
            def Size : List Int → List Int%s

            %s
            theorem proof : Claim :=
              %s
            """;

    private static final String LEAST = new TermText().argument(Num.of(Proof.LEAST_MEASURE));

    private final Game game;
    private final Advisor advisor;
    private final Lemmas lemmas;
    private final Arrivals arrivals;

    ProofText(Game game, Advisor advisor) {
        this.game = game;
        this.advisor = advisor;
        lemmas = new Lemmas(advisor, "step");
        arrivals = new Arrivals(game, lemmas);
    }

    String text() {
        TermText text = new TermText();
        String steps = String.join("\n", onward(), new Choices(game, advisor, lemmas, arrivals).text(), steps());
        List<String> claims = game.starts().stream().map(this::claim).toList();
        return PROOF.formatted(
                game.byKind(kind -> text.plain(kind.inside()), "False"),
                game.byKind(kind -> text.plain(kind.won()), "False"),
                game.byKind(kind -> text.list(kind.measure()), "[]"),
                String.join("\n", arrivals.theorems(), lemmas.text(), steps),
                claims.size() == 1 ? claims.get(0) : "⟨" + String.join(",\n  ", claims) + "⟩");
    }

    private static String after(String before) {
        return "Inside after ∧ Falls %s (Size after) (Size %2$s) ∧ (¬ Won %2$s → Won after)".formatted(LEAST, before);
    }

    private String onward() {
        return "theorem onward : ∀ before after, Move before after → Inside before →\n    " + after("before")
                + game.byMove(this::onward) + "\n";
    }

    private String onward(Game.Kind kind, Move move) {
        Context context = Context.at(kind.at())
                .binding(move.parameters())
                .given("inside", kind.inside())
                .given("legal", move.guard());
        return "fun inside =>\n    "
                + arrivals.at(
                        context,
                        move.next(),
                        after(kind.at().text()),
                        there -> "⟨%s,\n    %s,\n    fun lost => %s⟩"
                                .formatted(
                                        lemmas.prove(there.context(), there.inside()),
                                        falls(kind, there),
                                        lemmas.prove(there.context().givenNot("lost", kind.won()), there.won())));
    }

    private String falls(Game.Kind kind, Arrivals.Arrival there) {
        List<Variable> before = sizes(kind.measure().size(), "");
        List<Variable> after = sizes(before.size(), "'");
        Context context = there.context()
                .defining(before, kind.measure())
                .defining(
                        after,
                        there.kind().measure().stream()
                                .map(there.renaming()::of)
                                .toList());
        Truth falls = Truth.FALSE;
        String rule = "falls_last";
        for (int at = before.size() - 1; at >= 0; at--) {
            falls = Num.of(Proof.LEAST_MEASURE)
                    .below(before.get(at))
                    .and(after.get(at).below(before.get(at)))
                    .or(after.get(at).is(before.get(at)).and(falls));
            rule = at == 0 ? rule : "(falls_first " + rule + " (by rfl))";
        }
        return "(" + rule + " " + lemmas.prove(context, falls) + ")";
    }

    private static List<Variable> sizes(int count, String prime) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(place -> new Variable("size" + place + prime, Interval.ALL))
                .toList();
    }

    private String steps() {
        return "theorem steps : Steps Move %s Inside Won %s Size :=\n  ⟨onward, from_won, %s⟩\n"
                .formatted(Choices.stuck(game), LEAST, game.isMisere() ? "goes_on" : "fun _ _ => False.elim");
    }

    private String claim(Game.Start start) {
        Context context = game.hasAnyLength()
                ? Context.at(start.at())
                        .given("((all_within _ _ _).mp start.2.1)", start.entries())
                        .given("start.2.2", start.isStart())
                : Context.at(start.at()).given("start", start.isStart());
        return "fun" + start.at().arguments() + " start => steps." + (game.isMisere() ? "misere " : "normal ")
                + new StatementText(game).begin(start) + "\n    " + begins(start, context, 0);
    }

    /** Goes through the ways to begin, from one of them on. */
    private String begins(Game.Start start, Context context, int first) {
        Move begin = start.begins().get(first);
        String goal = "Inside after ∧ (Won after ↔ " + StatementText.applied("Rule", start) + ")";
        boolean isLast = first == start.begins().size() - 1;
        String name = "begin" + first;
        Context here = isLast ? context : context.given(name, begin.guard());
        String own = arrivals.at(here, begin.next(), goal, there -> agrees(start.rule(), there));
        return isLast
                ? own
                : "(iteInduction (motive := fun after => %s) (fun %s => %s)\n    fun %2$s => %s)"
                        .formatted(goal, name, own, begins(start, context.givenNot(name, begin.guard()), first + 1));
    }

    private String agrees(Truth rule, Arrivals.Arrival there) {
        Context context = there.context();
        return "⟨" + lemmas.prove(context, there.inside()) + ",\n    "
                + (there.won() == rule
                        ? "Iff.rfl"
                        : "fun won => " + lemmas.prove(context.given("won", there.won()), rule) + ",\n    fun rule => "
                                + lemmas.prove(context.given("rule", rule), there.won()))
                + "⟩";
    }
}
