package org.whowins.tools.prove.lean.rule;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;

/**
 * An instance of a theorem of the library.
 *
 * @param truth what it says, without folds
 */
record Fact(String proof, Truth truth) {
    static Fact of(Truth truth, String theorem, Num... arguments) {
        return new Fact(
                Stream.concat(Stream.of(theorem), Arrays.stream(arguments).map(new TermText()::argument))
                        .collect(Collectors.joining(" ")),
                truth);
    }

    /** As a step of a proof. */
    String cited() {
        return "have := " + proof;
    }
}
