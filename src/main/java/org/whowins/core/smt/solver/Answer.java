package org.whowins.core.smt.solver;

/**
 * What a solver said about one script.
 *
 * @param words the answer for people, with the solver's reason
 * @param cost Z3's count of work, which repeats exactly for one script and one build of Z3
 */
public record Answer(Verdict verdict, String words, long cost) {
    public enum Verdict {
        UNSAT,
        SAT,
        /** The solver ran out of things to try. That is how a false condition with quantifiers usually ends. */
        GAVE_UP,
        OUT_OF_BUDGET,
        /** Anything but one clean answer. */
        ERROR
    }
}
