package org.whowins.verify.claims.prover;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.whowins.core.shrink.Disagreement;
import org.whowins.tools.user.bytecode.Library;

/** The calls of the JDK in library.txt, each as a program whose one move is the call's result. */
public final class LibraryCalls {
    private static final int LENGTH = 3;
    private static final int POSITIONS = 40;

    private final List<Program> programs = Texts.lines("library.txt").stream()
            .map(call -> new Program(List.of(
                    "if (true) return new Object() {",
                    "List<int[]> of(int a, int b, long big) { return List.of(row(" + call + ")); }",
                    "}.of(a, b, ((long) a << 31) + b);")))
            .toList();

    private final Compiled compiled = new Compiled().add(programs);

    /** @throws IllegalStateException if some model is called by none of them */
    public List<Program> programs() {
        Set<String> missing = new TreeSet<>(Library.modelled());
        missing.removeAll(compiled.calls());
        if (!missing.isEmpty()) {
            throw new IllegalStateException("library.txt has no call of " + String.join(", ", missing));
        }
        return programs;
    }

    /** @throws Disagreement unless the call is read, and as the JDK runs it */
    public void examine(Program call) {
        // The seed is fixed, since each call must meet a position without a fault.
        if (!ReadingJudge.examine(compiled.game(call), new Random(1), LENGTH, POSITIONS)
                .contains(ReadingJudge.Met.KNOWN_LENGTH)) {
            throw new Disagreement("the call is refused, or has a fault on every position", "it must be read");
        }
    }
}
