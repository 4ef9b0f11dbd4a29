package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.cli.command.Exit;

class SearchCommandTest {
    @ParameterizedTest
    @CsvSource({
        "cycle --edges 0..6 --max-weight 3, 5461, 3980",
        "cycle --edges 6 --max-weight 3, 4096, 3080",
        "bouquet --max-edges 21, 302, 165",
        "bouquet --max-edges 0, 1, 0"
    })
    void theCountsComeAsJson(String arguments, long positions, long wins) {
        Run run = Run.of(("search " + arguments + " --json").split(" "));
        assertEquals(Exit.OK, run.exit(), run.err());
        assertEquals(
                "{\"positions\":" + positions + ",\"wins\":" + wins + ",\"mismatches\":0,\"counterexample\":null}",
                run.json().toString());
    }

    @Test
    void theTextHasARowForEachLengthAndAVerdict() {
        String out = Run.of("search", "cycle", "--edges", "5..6", "--max-weight", "3")
                .out();
        assertEquals(
                "edges positions first player wins mismatches 5 1,024 645 0 6 4,096 3,080 0 all 5,120 3,725 0 "
                        + "The criterion agrees with the solver on every cycle of 5 to 6 edges with weights up to 3. ",
                out.replaceAll("\\s+", " "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cycle --edges 6..2 --max-weight 3 | 2 | write 2..6",
                "cycle --edges 2-6 --max-weight 3 | 2 | a range such as 0..6",
                "cycle --edges ..6 --max-weight 3 | 2 | a range such as 0..6",
                "cycle --edges 1...6 --max-weight 3 | 2 | a range such as 0..6",
                "cycle --edges -1..6 --max-weight 3 | 2 | --edges takes whole numbers",
                "cycle --edges 3 --max-weight -1 | 2 | --max-weight takes whole numbers",
                "cycle --edges 3 --max-weight 2147483648 | 2 | from 0 to 2147483647",
                "cycle --edges 3 | 2 | --max-weight",
                "bouquet --max-edges many | 2 | found 'many'",
                "--json | 2 | GAME",
                "cycle --edges 40..40 --max-weight 100 | 3 | The most that fits is --edges",
                "bouquet --max-edges 1000 | 3 | The most that fits is --max-edges"
            })
    void whatCannotBeSearchedIsRefusedWithItsCause(String arguments, int exit, String cause) {
        Run run = Run.of(("search " + arguments).split(" "));
        assertEquals(exit, run.exit(), run.err());
        assertTrue(run.err().contains(cause), run.err());
        assertEquals("", run.out());
    }
}
