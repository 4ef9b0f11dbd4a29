package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.command.Exit;

class RefuteTest {
    @Test
    void theSeedInTheAnswerRepeatsTheRun() {
        Run run = Run.of("refute", "bouquet", "odd > 0", "--json");
        JsonNode answer = run.json();
        assertEquals(Exit.FAILED, run.exit());
        assertEquals("[3,3]", answer.get("counterexample").toString());
        assertTrue(answer.get("refuted").asBoolean() && answer.get("minimal").asBoolean());
        assertFalse(answer.get("trace").isEmpty());
        assertEquals(
                answer,
                Run.of(
                                "refute",
                                "bouquet",
                                "odd > 0",
                                "--json",
                                "--seed",
                                answer.get("seed").asText())
                        .json());
    }

    @Test
    void theTextAndThePageExplainTheCounterexample(@TempDir Path folder) throws IOException {
        Run run = Run.of(
                "refute", "cycle", "n % 2 == 1 /* <b> */", "--given", "min > 0", "--seed", "1", "--out", "" + folder);
        for (String part : List.of(
                "Refuted by (1,2) (the smallest",
                "n = 2, min = 1, L = 0, R = 1, sum = 3\n",
                "The rule says: the second player wins",
                "the first player wins (judged by the solver)",
                "The first player crosses counterclockwise",
                "refute cycle 'n % 2 == 1 /* <b> */' --given 'min > 0' --seed 1\n",
                "int[] w = {1, 2};",
                "assertEquals(true, firstPlayerWins);")) {
            assertTrue(run.out().contains(part), part + " in " + run.out());
        }
        String page = Files.readString(folder.resolve("index.html"));
        assertTrue(page.contains("/* &lt;b&gt; */") && page.contains("CounterexampleTest"));
        assertFalse(page.contains("/* <b>"));
    }

    @Test
    void aRuleThatThrowsIsBadInputAndNamesThePosition() {
        Run run = Run.of("refute", "cycle", "w[1] > 0", "--seed", "1");
        assertEquals(Exit.BAD_INPUT, run.exit());
        assertTrue(run.err().contains("the rule threw on (0): java.lang.ArrayIndexOutOfBounds"), run.err());
    }

    @Test
    void aRuleWithoutQuotesOrAMistypedOptionIsNamed() {
        Run split = Run.of("refute", "cycle", "\u2018n", "==", "1\u2019");
        assertEquals(Exit.BAD_INPUT, split.exit());
        assertTrue(split.err().contains("in straight quotes"), split.err());
        assertTrue(Run.of("refute", "cycle", "true", "--sed", "1").err().contains("unknown option '--sed'"));
        assertTrue(Run.of("refute", "cycle", "-1 < n").err().contains("put -- before it"));
    }

    @Test
    void aFaultInTheConditionIsNotBlamedOnTheRule() {
        Run run = Run.of("refute", "bouquet", "odd > 0", "--given", "n > 0");
        assertEquals(Exit.BAD_INPUT, run.exit());
        assertTrue(run.err().startsWith("whowins: --given, column 1: unknown name 'n'"), run.err());
    }
}
