package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.cli.command.Exit;

/** What {@code stress} refuses. {@link StressCheck} runs programs. */
class StressCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --timeout 0                   |            | --timeout must be a number of seconds
            --timeout NaN                 |            | --timeout must be a number of seconds
            --shrink-time -1              |            | --shrink-time must be a number of seconds
            --max-size 0                  |            | --max-size must be from 1 to
            --cases -1                    |            | --cases must be from 0 to
            --protocol graph              |            | --protocol
            --given true                  |            | only for --protocol position
            --out pom.xml/page            |            | pom.xml is a file
            --input no-such.in            |            | cannot read no-such.in
            --input -                     | 1 1/5/3 2  | line 3: the rank must be from 1 to 1
            --input -                     | 1 1000001  | line 1: this command takes at most 1000000 edges
            --input - --protocol position | 3/0 1      | line 2: the input ends after 2 of the 3 numbers
            --input - --protocol position | 1/0/1      | line 3: there is more input
            --input - --protocol position | 2/1 1      | --given true
            --input - --protocol position | 0          | must be from 1
            --seed 1                      |            | cannot run './no-such-program': there is no such program
            """)
    void badUsageIsRefusedWithItsCause(String options, String input, String cause) {
        Run run = Run.withInput(
                input == null ? "" : input.replace('/', '\n'),
                ("stress " + options + " -- ./no-such-program").split(" "));
        assertRefused(run, cause);
    }

    @Test
    void aProgramThatCannotStartIsBadUsageAndNoCrash(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("solution.py"), "print(0)");
        assertRefused(Run.of("stress", "--", source.toString()), "not executable");
        assertRefused(Run.of("stress", "--", folder.toString()), "it is a folder");
        assertRefused(Run.of("stress", "--", "python3 solution.py"), "no shell splits");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -1 -2147483648 | cannot run
            −5 +5          | cannot run
            -2147483649 0  | line 1: a number is at least -2147483648
            - 1            | line 1: a number must be a whole number
            1-1 1          | line 1: a number must be a whole number
            -1 6           | line 1: this is no starting position
            -1             | line 1: the input ends after 1 of the 2 numbers
            """)
    void aGamesNegativeNumbersAreRead(String input, String cause, @TempDir Path folder) {
        String game = GameFiles.write(folder, "Positions.tuples(Integer.MIN_VALUE, 5, \"a\", \"b\")", "");
        assertRefused(Run.withInput(input, "stress", "--game", game, "--input", "-", "--", "./no-such-program"), cause);
    }

    private static void assertRefused(Run run, String cause) {
        assertEquals(Exit.BAD_INPUT, run.exit(), run.err());
        assertTrue(run.err().contains(cause), run.err());
        assertEquals("", run.out());
    }
}
