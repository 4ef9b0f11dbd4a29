package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.cli.command.Exit;

/** Searches that run to their end, and those that need a process of their own. */
class RefuteCheck {
    private static final String RIGHT = "(min > 0 && n % 2 == 1 || L % 2 == 1 || R % 2 == 1)";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
                    n == 73                                          # 73
                    n > 999                                          # 1000
                    L == 37 && R == 12                               # 50
                    min == 100 && n > 5                              # 6
                    n > 9 && w[7] == 77                              # 10
                    Arrays.equals(w, new int[] {3, 1, 4, 1, 5, 9})   # 6
                    n == 6 && w[0] == 17 && w[2] == 42 && w[5] == 88 # 6
                    sum == 4321                                      # 44
                    Arrays.stream(w).filter(x -> x == min).count() > 40 && min > 0  # 41
                    """)
    void theSearchReachesFarOut(String where, int edges) {
        Run run = Run.of("refute", "cycle", RIGHT + " != (" + where + ")", "--seed", "1", "--json");
        assertEquals(edges, run.json().get("counterexample").size(), run.out());
        assertFalse(run.json().get("minimal").asBoolean());
    }

    @Test
    void aRightRuleIsOnlyNotRefuted() {
        Run run = Run.of("refute", "cycle", RIGHT, "--seed", "1");
        assertEquals(Exit.OK, run.exit());
        assertTrue(run.out().matches("(?s)The rule was not refuted in [\\d,]{9} positions.*no proof.*"), run.out());
    }

    @Test
    void aConditionThatNothingMeetsIsUndecided() {
        Run run = Run.of("refute", "bouquet", "true", "--given", "cycles < 0", "--json");
        assertEquals(new Run(Exit.UNDECIDED, "", run.err()), run);
    }

    @Test
    void aRuleThatSpinsForEverIsUndecided() throws IOException, InterruptedException {
        Run run = jar(List.of(), "IntStream.generate(() -> n).anyMatch(x -> x < 0)");
        assertEquals(Exit.UNDECIDED, run.exit());
        assertTrue(run.err().contains("the rule gave no answer within 5 seconds on ("), run.err());
    }

    @Test
    void whatARulePrintsStaysOutOfTheResult() throws IOException, InterruptedException {
        Run run = jar(List.of(), "System.out.append((char) 7) != null");
        assertTrue(run.out().startsWith("Refuted by (0)"), run.out());
        assertTrue(run.err().contains("\7"));
    }

    @Test
    void aRuleThatRunsOutOfMemoryIsUndecided() {
        Run run = Run.of("refute", "cycle", "new int[Integer.MAX_VALUE].length > 0");
        assertEquals(Exit.UNDECIDED, run.exit());
        assertTrue(run.err().contains("the rule ran out of memory on (0)"), run.err());
    }

    @Test
    void aJavaWithoutACompilerIsUndecided() throws IOException, InterruptedException {
        Run run = jar(List.of("--limit-modules", "java.se"), "true");
        assertEquals(Exit.UNDECIDED, run.exit());
        assertTrue(run.err().contains("needs a JDK"), run.err());
    }

    private Run jar(List<String> javaOptions, String rule) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(javaOptions);
        command.addAll(List.of("-jar", "target/whowins.jar", "refute", "cycle", rule));
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertTrue(process.waitFor(2, TimeUnit.MINUTES));
        } finally {
            process.destroyForcibly();
        }
        return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
