package org.whowins.core.solver;

import org.whowins.core.model.Budget;
import org.whowins.core.model.row.PartizanRules;

/** Who wins a position of a partizan game, whichever player begins. */
public enum OutcomeClass {
    L("Left wins, whoever begins"),
    R("Right wins, whoever begins"),
    N("the player who begins wins"),
    P("the player who begins loses");

    private final String meaning;

    OutcomeClass(String meaning) {
        this.meaning = meaning;
    }

    /** Of a starting position. */
    public static OutcomeClass of(PartizanRules rules, int[] row, Solver solver, Budget budget) {
        boolean right = solver.wins(rules.startOfRight(row), budget);
        if (solver.wins(rules.start(row), budget)) {
            return right ? N : L;
        }
        return right ? R : P;
    }

    public boolean leftWinsMovingFirst() {
        return this == L || this == N;
    }

    public String meaning() {
        return meaning;
    }
}
