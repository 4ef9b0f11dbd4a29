package org.whowins.tools.discover.fit;

import java.util.function.Supplier;
import org.whowins.core.smt.term.Truth;

/** A truth, and the examples on which it holds. Its term is made only if it gets into a guess, since few of them do. */
record Clause(Bits holds, int cost, Supplier<Truth> term) {
    Clause not(Bits all) {
        return new Clause(all.minus(holds), cost, () -> term.get().not());
    }

    Clause and(Clause other) {
        return new Clause(
                holds.and(other.holds), cost + other.cost + 1, () -> term.get().and(other.term.get()));
    }

    Clause or(Clause other) {
        return new Clause(
                holds.or(other.holds), cost + other.cost + 1, () -> term.get().or(other.term.get()));
    }

    Clause differsFrom(Clause other) {
        return new Clause(
                holds.xor(other.holds),
                cost + other.cost + 2,
                () -> term.get().iff(other.term.get().not()));
    }

    Clause choose(Clause then, Clause otherwise) {
        return new Clause(
                holds.and(then.holds).or(otherwise.holds.minus(holds)),
                cost + then.cost + otherwise.cost + 2,
                () -> term.get().choose(then.term.get(), otherwise.term.get()));
    }
}
