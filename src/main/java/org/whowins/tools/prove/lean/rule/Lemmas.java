package org.whowins.tools.prove.lean.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.whowins.core.smt.term.Truth;

/** The lemmas of one proof. Each method adds one, and gives the term that uses it. */
final class Lemmas {
    private final Advisor advisor;
    private final String prefix;
    private final List<String> theorems = new ArrayList<>();

    /** @param prefix of their names */
    Lemmas(Advisor advisor, String prefix) {
        this.prefix = prefix;
        this.advisor = advisor;
    }

    /** Proves {@code False}. */
    String refute(Context context) {
        String name = prefix + (theorems.size() + 1);
        Lemma lemma = new Lemma(context);
        theorems.add(lemma.theorem(name, advisor));
        return lemma.call(name);
    }

    String prove(Context context, Truth claim) {
        return prove(context, claim, text -> text.argument(claim));
    }

    String prove(Context context, Truth claim, Function<TermText, String> words) {
        Context.Given denial = new Context.Given("denied", claim.not(), text -> "¬ " + words.apply(text));
        return claim == Truth.TRUE
                ? "trivial"
                : "(Classical.byContradiction fun denied => " + refute(context.given(denial)) + ")";
    }

    String text() {
        return String.join("\n", theorems);
    }
}
