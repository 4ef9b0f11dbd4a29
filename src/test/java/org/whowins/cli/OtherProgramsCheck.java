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

    /** The manual's own script and command, on 7 vertices in 4 parts. The first time, geng dies early in part 2. */
    @Test
    void theManualsSplitCensusFailsWithItsGeneratorAndIsWholeOnceResumed() throws IOException, InterruptedException {
        String manual = Files.readString(Path.of("src/site/markdown/graph.md"));
        Files.writeString(folder.resolve("part.sh"), block(manual, "#!/bin/bash"));
        Files.copy(Path.of("target/whowins.jar"), folder.resolve("whowins.jar"));
        Path failing = Files.createDirectory(folder.resolve("failing")).resolve("nauty-geng");
        Files.writeString(failing, """
            #!/bin/bash
            PATH=${PATH#*:}
            if [ "$3" = 2/4 ]; then nauty-geng "$@" | sed -n 1,20p; kill -9 $$; fi
            exec nauty-geng "$@"
            """).toFile().setExecutable(true);
        String parts = block(manual, "seq 0 15").replace("seq 0 15", "seq 0 3").replace("10 {} 16", "7 {} 4");
        assertEquals(1, Shell.run(folder, "PATH=$PWD/failing:$PATH; " + parts).exit());
        assertEquals(20, Files.readAllLines(folder.resolve("part-2.txt")).size());
        assertEquals(0, Shell.run(folder, parts).exit());
        assertTrue(succeed("nauty-geng -cq 7 | whowins graph --all-roots | sort | cmp - <(sort part-*.txt)")
                .contains("853 graphs: the first player wins 4,470"));
    }

    /** The indented block of a page that begins with these words. */
    private static String block(String page, String start) {
        int from = page.indexOf("    " + start);
        return page.substring(from, page.indexOf("\n\n", from)).stripIndent() + "\n";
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

    @Test
    void aChildThatLivesOnlyAMomentCountsTowardsTheMemory() throws IOException, InterruptedException {
        assertEquals("MLE", verdictOn(30, "if os.fork() == 0: x = b'x' * 50_000_000; os._exit(0)\nos.wait()"));
    }

    @Test
    void pagesThatForkedProcessesShareCountOnceAndTheirOwnAddUp() throws IOException, InterruptedException {
        String forks = "for _ in range(3):\n    if os.fork() == 0: break\n";
        String fill = "x = b'x' * 60_000_000\n";
        assertEquals("AC", verdictOn(120, fill + forks + "time.sleep(0.5)"));
        assertEquals("MLE", verdictOn(120, forks + fill + "time.sleep(9)"));
    }

    /** On the empty cycle, for which the program prints the right answer first. */
    private String verdictOn(int mebibytes, String python) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("p.py"), "import os, time\nprint(0, flush=True)\n" + python + "\n");
        return Shell.run(
                        folder,
                        "echo 0 0 | whowins stress --input - --memory " + mebibytes
                                + " --timeout 20 --shrink-time 0 --json -- python3 p.py")
                .json()
                .get("verdict")
                .asText();
    }
}
