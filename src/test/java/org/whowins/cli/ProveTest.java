package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.core.smt.solver.Z3;

class ProveTest {
    private static final String TAKE_AWAY = GameFiles.example("TakeAway");
    private static final String RULE = "!Set.of(0, 1, 4, 8).contains(s % 11)";
    private static final String PDDL =
            "(define (domain d) (:objects ?a)\n(:tercondition (= ?a 0)) (:constraint (>= ?a 0))\n(:action take :parameters (?k) :precondition %s :effect (assign ?a (- ?a ?k))))";

    @TempDir
    Path folder;

    @Test
    void aTrueRuleIsProvedAndItsConditionsStandAlone() throws IOException {
        assertTrue(Run.of("prove", TAKE_AWAY, RULE, "--json", "--out", folder.toString())
                .json()
                .get("proved")
                .asBoolean());
        for (String condition : List.of("opens-1", "closed-1", "lost-1-1", "won-1")) {
            assertEquals(
                    "unsat",
                    Z3.find(System.getenv())
                            .interpreter()
                            .apply(Files.readString(folder.resolve(condition + ".smt2")))
                            .strip());
        }
    }

    @Test
    void aListIsProvedForItsLengthsOnlyWithAFormulaForTheMove() {
        String text = Run.of("prove", GameFiles.example("Nim"), "xor != 0", "--length", "2")
                .out();
        assertTrue(
                text.startsWith("Proved.") && text.contains("says nothing of other lengths") && text.contains("w[0]"),
                text);
    }

    @Test
    void remaindersMayBeXored() {
        String game = GameFiles.write(
                folder,
                "Positions.tuples(0, 1_000_000_000, \"a\", \"b\")",
                "for (int i = 0; i < 2; i++) for (int k = 1; k <= 4 && k <= w[i]; k++) next.add(with(w, i, w[i] - k));");
        assertEquals(0, Run.of("prove", game, "(a % 5 ^ b % 5) != 0").exit());
        assertEquals(
                1,
                Run.of("prove", game, "(a % 5 ^ b % 5) != 0 || a > 9999 && (a % 5 & b % 5) == 4")
                        .exit());
    }

    @Test
    void aRuleThatFailsOnlyFarOutIsRefutedThere() {
        Run run = Run.of("prove", TAKE_AWAY, RULE + " || s > 999_999_990", "--json");
        assertEquals(
                List.of(1, "[999999991]"),
                List.of(run.exit(), run.json().get("position").toString()));
    }

    @Test
    void aRuleThatOverflowsIsNotProved() {
        Run run = Run.of("prove", TAKE_AWAY, RULE + " || 3 * s < 0", "--json");
        assertEquals(1, run.exit(), run.err());
        int position = run.json().get("position").get(0).asInt();
        assertTrue(3 * position < 0 && Set.of(0, 1, 4, 8).contains(position % 11), run.out());
    }

    @Test
    void whatCannotBeReadOrMayNotEndIsUndecided() {
        Run unread = Run.of(
                "prove",
                GameFiles.write(
                        folder, GameFiles.ONE_NUMBER, "if (w[0] > 0) next.add(new int[] {Integer.parseInt(\"0\")});"),
                "s > 0");
        assertEquals(3, unread.exit());
        assertTrue(unread.err().contains("line 3"), unread.err());
        String swings = "if (w[0] >= 900_000) next.add(new int[] {w[0] + 1 - w[0] % 2 * 2});";
        Run endless = Run.of(
                "prove",
                GameFiles.write(folder, GameFiles.ONE_NUMBER, swings),
                "s >= 900_000 && s % 2 == 0",
                "--timeout",
                "3");
        assertTrue(
                endless.exit() == 3 && endless.err().contains("play may not end")
                        || endless.exit() == 2 && endless.err().contains("play repeats"),
                endless.err());
    }

    @Test
    void aPddlGamesRuleIsFoundAndProvedInBothKindsOfPlay() {
        String game = GameFiles.text(folder, "g.pddl", PDDL.formatted("(and (> ?k 0) (<= ?k 3) (<= ?k ?a))"));
        JsonNode normal = Run.of("discover", game, "--json").json();
        assertEquals(
                List.of("a % 4 != 0", "true"),
                List.of(normal.get("rule").asText(), normal.get("proved").asText()));
        assertEquals(
                "a % 4 != 1",
                Run.of("discover", game, "--misere", "--json")
                        .json()
                        .get("rule")
                        .asText());
    }

    @Test
    void aPddlParameterMayBeFarFromThePositionButNoNumberBeyondAnInt() {
        String game = GameFiles.text(
                folder, "g.pddl", PDDL.formatted("(= ?k (* 100 ?a))").replace("(- ?a ?k)", "(- (* 101 ?a) (+ ?k ?a))"));
        assertEquals(
                "true",
                Run.of("solve", game, "5", "--json")
                        .json()
                        .get("firstPlayerWins")
                        .asText());
        Run beyond = Run.of("solve", GameFiles.text(folder, "h.pddl", PDDL.formatted("(= ?k -9999999999)")), "5");
        assertEquals(3, beyond.exit());
        assertTrue(beyond.err().contains("take works with too large a number at (5)"), beyond.err());
    }

    @Test
    void aConstraintBeyondALongIsNoFaultOfTheFile() {
        String text = PDDL.formatted("(= ?k ?a)").replace("(>= ?a 0)", "(and (>= ?a 0) (!= (* ?a (* ?a ?a)) 2))");
        Run run = Run.of("solve", GameFiles.text(folder, "g.pddl", text), "999999999");
        assertEquals(3, run.exit(), run.err());
        assertTrue(run.err().contains("the constraint works with too large a number at (999999999)"), run.err());
    }

    @Test
    void pddlNamesMustDifferInARuleToo() {
        String text = PDDL.formatted("(= ?k 1)").replace("(:objects ?a)", "(:objects ?a ?b-c ?b_c)");
        Run run = Run.of("solve", GameFiles.text(folder, "g.pddl", text), "1", "1", "1");
        assertEquals(2, run.exit());
        assertTrue(run.err().contains("line 1, column 20: two of these names are both spelt b_c"), run.err());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "(and (> ?k 0) (<= ?k 3)) # leaves the constraint",
                "(<= ?k ?a) # without a bound",
                "(and (> ?k 0) (<= ?k ?b)) # line 3",
                "(and (> ?k 0) (<= ?k ?a) # line"
            })
    void aMistakeInPddlGetsItsPlace(String precondition, String message) {
        Run run = Run.of("solve", GameFiles.text(folder, "g.pddl", PDDL.formatted(precondition)), "5");
        assertEquals(2, run.exit());
        assertTrue(run.err().contains(message), run.err());
    }
}
