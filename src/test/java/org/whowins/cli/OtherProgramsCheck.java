package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The jar among the programs that the manual pairs it with. Without one of them, a check fails. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(300)
class OtherProgramsCheck {
    private static final String NAMES =
            "printf '%s\\n' 'a_1 \"50% {x}\"' '\"50% {x}\" $&^~\\' '$&^~\\ a_1' 'a_1 a_1' 'a_1 Zoë' > g.txt; ";

    @TempDir
    Path folder;

    private String succeed(String script) throws IOException, InterruptedException {
        Run run = Shell.run(folder, "set -eo pipefail; " + script);
        assertEquals(0, run.exit(), run.out());
        return run.out();
    }

    @Test
    void latexCompilesTheTikzAndGraphvizDrawsTheDot() throws IOException, InterruptedException {
        succeed(
                NAMES
                        + "for f in f.tex f.dot; do whowins graph g.txt --root a_1 --figure $f; done; pdflatex -halt-on-error f.tex; dot -Tsvg f.dot -o f.svg");
        assertTrue(Files.size(folder.resolve("f.pdf")) > 0);
        assertTrue(Files.readString(folder.resolve("f.svg")).contains("50% {x}"));
    }

    @Test
    void stockSolversRecheckAProof() throws IOException, InterruptedException {
        assertEquals(
                "unsat",
                succeed(
                                "whowins example TakeAway > log; whowins discover TakeAway.java --out proof &> log; for f in proof/*.smt2; do z3 $f; cvc5 $f; done | sort -u")
                        .strip());
    }

    /** Part 2 is killed once it has printed, while its input is still open. */
    @Test
    void aSplitCensusWithAPartKilledAndResumedEqualsAWholeOne() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("part.sh"), """
set -o pipefail
if [ $1 = 2 ] && mkfifo slow 2> /dev/null; then
  whowins graph --all-roots --threads 1 < slow > part-2.txt & part=$!
  exec 3> slow; nauty-geng -cq 7 2/4 | sed -n 1,20p >&3
  until [ -s part-2.txt ]; do sleep 0.1; done
  kill -9 $part; wait $part
else
  nauty-geng -cq 7 $1/4 | whowins graph --all-roots --threads 1 > part-$1.txt
fi
""");
        String parts = "seq 0 3 | parallel --joblog parts.log --resume-failed 'bash part.sh {}'";
        assertEquals(1, Shell.run(folder, parts).exit());
        assertTrue(succeed(parts + "; nauty-geng -cq 7 | whowins graph --all-roots | sort | cmp - <(sort part-*.txt)")
                .contains("853 graphs: the first player wins 4,470"));
    }

    @Test
    void aSignalLeavesTheTotalsAndThePageSoFar() throws IOException, InterruptedException {
        String printed = Shell.run(
                        folder,
                        "mkfifo slow; whowins graph --all-roots --out page < slow > out & job=$!; exec 3> slow; nauty-geng -cq 4 >&3; until [ $(wc -l < out) = 6 ]; do sleep 0.1; done; kill $job; wait $job; echo exit $?")
                .out();
        assertTrue(printed.contains("6 graphs: the first player wins 17") && printed.contains("exit 3"), printed);
        assertTrue(Files.readString(folder.resolve("page/index.html")).contains("C~"));
    }

    @Test
    void aProgramOverItsMemoryLimitGetsItsOwnVerdict() throws IOException, InterruptedException {
        String printed = Shell.run(
                        folder,
                        "whowins stress --memory 50 --timeout 20 --shrink-time 0 -- python3 -c 'import time; x = b\"x\" * 300_000_000; time.sleep(9)'")
                .out();
        assertTrue(printed.contains("MLE ("), printed);
    }
}
