package org.whowins.core.smt.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whowins.core.smt.solver.Answer.Verdict;

class Z3Test {
    private final Z3 z3 = Z3.find(Map.of());

    private Verdict verdict(String assertions) {
        return z3.solve("(declare-fun f (Int) Int)(declare-const x Int)" + assertions + "(check-sat)", 20_000)
                .verdict();
    }

    @Test
    void onlyOneCleanUnsatIsAProof() {
        assertEquals(Verdict.UNSAT, verdict("(assert (< x x))"));
        assertEquals(Verdict.SAT, verdict("(assert (< x 1))"));
        assertEquals(Verdict.ERROR, verdict("(assert (< x undeclared))(assert false)"));
        assertEquals(Verdict.ERROR, verdict("(echo \"unsat\")"));
        assertEquals(Verdict.ERROR, verdict("(push 1)(assert false)(check-sat)(pop 1)"));
        assertEquals(Verdict.ERROR, z3.solve("(assert false)", 1).verdict());
    }

    @Test
    void givingUpIsToldFromRunningOutOfBudget() {
        assertEquals(Verdict.GAVE_UP, verdict("(assert (forall ((i Int)) (! (> (f i) i) :pattern ((f i)))))(push 1)"));
        StringBuilder pigeons = new StringBuilder("(assert (distinct");
        StringBuilder holes = new StringBuilder();
        for (int i = 0; i < 16; i++) {
            pigeons.append(" (f " + i + ")");
            holes.append("(assert (<= 1 (f " + i + ") 15))");
        }
        assertEquals(Verdict.OUT_OF_BUDGET, verdict(pigeons + "))" + holes + "(push 1)"));
    }

    @Test
    void aLibraryThatCannotLoadIsExplained() {
        String message = Z3.cannotLoad(
                        new ExceptionInInitializerError(new UnsatisfiedLinkError("GLIBC_2.38 not found")))
                .getMessage();
        assertTrue(message.contains("GLIBC_2.38 not found") && message.contains("set WHOWINS_Z3"), message);
    }
}
