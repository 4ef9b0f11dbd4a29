package org.whowins.tools.user.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.core.text.BadInput;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetGame;

class RuleCompilerTest {
    @Test
    void aRuleSeesTheFactsAndCannotSpoilThem() {
        List<String> texts = List.of(
                "n == 6 && min == 2 && L == 1 && R == 2 && sum == 28 && w[5] == 7",
                "Arrays.stream(w).anyMatch(x -> x == min) && IntStream.of(w).sum() == sum // a comment",
                "(w[0]++ == 5)\r\n|| (n < 1_000 && false)");
        List<Rule<Cycle>> rules = RuleCompiler.compileAll(Collections.nCopies(3, "rule"), texts, CycleGame.FEATURES);
        Cycle cycle = Cycle.of(5, 2, 3, 2, 9, 7);
        for (Rule<Cycle> rule : rules) {
            assertTrue(rule.test(cycle) && rule.test(cycle), rule.text());
            assertFalse(rules.get(0).test(Cycle.of(1)));
        }
        assertEquals(List.of(0, 5, 1000), rules.get(2).numbers());
    }

    @Test
    void aBouquetHasItsOwnNames() {
        String text = "cycles == 3 && odd == 2 && edges == 12 && lengths[0] == 3";
        assertTrue(RuleCompiler.compile("rule", text, BouquetGame.FEATURES).test(Bouquet.of(5, 4, 3)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
                    n % 2 ==                                     # column 9: the expression ends too early
                    n > 0 && mu > 0                              # column 10: unknown name 'mu'
                    w.size() > 0                                 # column 2: unknown name 'size()'
                    n % 2                                        # column 3: incompatible types: int cannot be converted
                    n > 0 and L > 0                              # column 7: an operator
                    (n > 0                                       # column 7: a ')' is missing
                    n > 0; L > 0                                 # column 6: an operator
                    return mu > 0;                               # column 8: unknown name 'mu'
                    switch (n) { default -> { System.exit(0); yield true; } }  # column 27: this would end the search
                    IntStream.of(0).peek(Runtime.getRuntime()::halt).sum() > 0 # column 22: this would end the search
                    (n = 1) > 0                                  # column 2: cannot assign a value to final variable n
                    true) || (false                              # column 5: this ')' closes no bracket
                    true); } static boolean b() { return (true   # column 5: this ')' closes no bracket
                    true); } } /*                                # column 5: this ')' closes no bracket
                    true\\u0029 || (false                        # column 10: this is not one expression
                    """)
    void aFaultyRuleGetsItsColumnAndTheNames(String text, String expected) {
        String message = refusal(text);
        assertTrue(message.startsWith("rule, " + expected), message);
        assertTrue(message.endsWith("n, min, L, R, sum, w (int[])."), message);
    }

    @Test
    void aPastedRuleReadsLikeACleanOne() {
        List<String> texts = List.of(
                "'n > 1'",
                "\"n > 1\" ",
                "\u201cn > 1\u201d",
                "\ufeffn\u00a0>\u200b1",
                "return n > 1;\n",
                "'a' < 'a' + n - 1 && 'b' == 'b'");
        for (Rule<Cycle> rule : RuleCompiler.compileAll(texts, texts, CycleGame.FEATURES)) {
            assertTrue(rule.test(Cycle.of(0, 0)) && !rule.test(Cycle.of(0)), rule.text());
        }
    }

    @Test
    void aHabitFromElsewhereGetsItsJava() {
        assertTrue(refusal("not n > 1").contains("Java writes 'not' as !."));
        assertTrue(refusal("n \u2265 1").contains("as >=."));
        assertTrue(refusal("n % 2 = 1").contains("Java compares with ==."));
        assertTrue(refusal("\u2018n").contains("use straight ones"));
        assertFalse(refusal("Math.abs(mu) >= 1").contains("Java writes"));
        assertTrue(refusal(" ").startsWith("rule is empty."));
    }

    @Test
    void aFaultOnALaterLineNamesThatLine() {
        assertTrue(
                refusal("n > 0\n\t&& mu").startsWith("rule, line 2, column 5: unknown name 'mu'\n   && mu\n      ^"));
    }

    @Test
    void aRuleBeyondTheLimitsIsRefused() {
        assertEquals("rule is longer than 20000 characters", refusal("n".repeat(20_001)));
        assertTrue(refusal("(".repeat(9000) + "true" + ")".repeat(9000)).contains("nested too deeply"));
    }

    private static String refusal(String text) {
        return assertThrows(BadInput.class, () -> RuleCompiler.compile("rule", text, CycleGame.FEATURES))
                .getMessage();
    }
}
