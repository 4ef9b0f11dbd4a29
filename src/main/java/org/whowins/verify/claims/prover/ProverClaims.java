package org.whowins.verify.claims.prover;

import static net.jqwik.api.GenerationMode.EXHAUSTIVE;
import static net.jqwik.api.GenerationMode.RANDOMIZED;

import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.whowins.core.shrink.Shrinking;
import org.whowins.tools.user.NumberRow;
import org.whowins.verify.claims.lifecycle.Check;
import org.whowins.verify.claims.lifecycle.Claim;
import org.whowins.verify.claims.statistics.Coverage;

/** What a proof of a user's rule rests on: the reader against the JVM, and the prover and its solver against the plain solver. */
public class ProverClaims {
    /** Enough that the coverage checks raise no false alarm. */
    static final int PROGRAMS = 99;

    private static final int POSITIONS = 10;
    private static final String READER = "the reader of bytecode";
    private static final String PROVER = "the prover";
    private static final String RANDOM_PROGRAMS =
            "random Java programs, each read at a known and an unknown length and in both ways of treating overflow";
    private static final String RANDOM_GAMES =
            "random games, with a right rule or one that is wrong only on large numbers or long lists";

    private final Grammar grammar = new Grammar();
    private final Compiled compiled = new Compiled();
    private final Conjectures conjectures = new Conjectures();
    private LibraryCalls library;

    @Claim(value = "P1", check = "reader-random", subject = READER, cases = RANDOM_PROGRAMS, patience = 120)
    @Property(generation = RANDOMIZED, tries = PROGRAMS)
    void theFormulaAgreesWithTheJvm(@ForAll("programs") Program program, Check check) {
        examine(program, compiled, check.coverage());
    }

    @Claim(value = "P1", check = "reader-deep", subject = READER, cases = RANDOM_PROGRAMS, patience = 120, deep = true)
    @Property(generation = RANDOMIZED, tries = 20 * PROGRAMS)
    void theFormulaAgreesWithTheJvmOnManyMore(@ForAll("programs") Program program, Check check) {
        examine(program, compiled, check.coverage());
    }

    @Claim(
            value = "P1",
            check = "reader-library",
            subject = READER,
            cases = "calls of the JDK, among them one of each method that has a model",
            count = 93)
    @Property(generation = EXHAUSTIVE)
    void eachModelAgreesWithTheJdk(@ForAll("libraryCalls") Program call) {
        library.examine(call);
    }

    @Claim(value = "P2", check = "prover-random", subject = PROVER, cases = RANDOM_GAMES, patience = 300)
    @Property(generation = RANDOMIZED, tries = Conjectures.ROUND)
    void noRuleIsProvedThatTheSolverContradicts(@ForAll("conjectures") Conjecture conjecture, Check check) {
        ProofJudge.examine(conjecture, check.coverage());
    }

    @Claim(value = "P2", check = "prover-deep", subject = PROVER, cases = RANDOM_GAMES, patience = 300, deep = true)
    @Property(generation = RANDOMIZED, tries = 20 * Conjectures.ROUND)
    void noRuleOfManyMoreIsProvedThatTheSolverContradicts(@ForAll("conjectures") Conjecture conjecture, Check check) {
        ProofJudge.examine(conjecture, check.coverage());
    }

    @Claim(
            value = "P3",
            check = "row-solver",
            subject = "the solver of users' games",
            cases = "random games without a pattern")
    @Property(generation = RANDOMIZED, tries = 200)
    void theRowSolverAgreesWithThePlainOne(@ForAll("scrambledGames") NumberRow start, Check check) {
        ScrambledGame.examine(start, check.coverage());
    }

    static void examine(Program program, Compiled compiled, Coverage coverage) {
        Set<ReadingJudge.Met> met = ReadingJudge.examine(compiled.game(program), program, POSITIONS);
        for (ReadingJudge.Met branch : ReadingJudge.Met.values()) {
            coverage.note(branch.words(), met.contains(branch));
        }
        boolean agrees = met.contains(ReadingJudge.Met.KNOWN_LENGTH);
        Grammar.FEATURES.forEach((feature, sign) -> coverage.note(
                "it agrees, with " + feature,
                agrees && sign.matcher(program.toString()).find()));
    }

    @Provide
    Arbitrary<Program> programs() {
        return Shrinking.arbitrary(random -> compiled.next(() -> grammar.program(random)), compiled::smaller);
    }

    @Provide
    Arbitrary<Program> libraryCalls() {
        library = new LibraryCalls();
        return Arbitraries.of(library.programs());
    }

    @Provide
    Arbitrary<Conjecture> conjectures() {
        return Shrinking.arbitrary(conjectures::next, conjecture -> Stream.empty());
    }

    @Provide
    Arbitrary<NumberRow> scrambledGames() {
        return Shrinking.arbitrary(ScrambledGame::position, start -> Stream.empty());
    }
}
