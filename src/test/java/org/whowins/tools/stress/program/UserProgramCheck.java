package org.whowins.tools.stress.program;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.whowins.tools.stress.Contestant;
import org.whowins.tools.stress.program.Execution.Ending;

/** Real processes. Each would sleep for longer than its test may take. */
@Timeout(40)
class UserProgramCheck {
    private static final String LARGE = "1234567\n".repeat(200_000);

    @Test
    void argumentsArriveAsGivenAndTheInputNeedNotBeRead() throws IOException {
        Execution run = run(30, "echo", "a b", "$HOME", "*", "", ";");
        assertEquals("echo|a b|$HOME|*||;", run.output());
        assertEquals(Ending.EXITED, run.ending());
    }

    @Test
    void inputAndOutputMayBothBeLargerThanAPipe() throws IOException {
        assertEquals(LARGE, run(30, "copy").output());
    }

    @Test
    void ofAFloodOfErrorsTheStartAndTheEndAreKept() throws IOException {
        Execution run = run(30, "flood-errors");
        assertEquals("done", run.output());
        assertEquals(7, run.exit());
        assertTrue(run.errors().contains("firstx") && run.errors().endsWith("xlast"), run.errors());
        assertTrue(run.errors().length() < 3000);
    }

    @Test
    void endlessOutputIsCutOff() throws IOException {
        Execution run = run(30, "endless");
        assertEquals(Ending.TOO_MUCH_OUTPUT, run.ending());
        assertEquals(LARGE.length(), run.output().length());
    }

    @Test
    void aChildDoesNotOutliveTheTimeout() throws IOException, InterruptedException {
        Execution run = run(4, "child-then-sleep");
        assertEquals(Ending.OUT_OF_TIME, run.ending());
        assertEnds(run.output());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aChildThatKeepsThePipeNeitherDelaysTheRunNorOutlivesIt() throws IOException, InterruptedException {
        Execution run = run(30, "child-then-exit");
        assertEquals(Ending.EXITED, run.ending());
        assertEnds(run.output());
    }

    /** A process that nobody has reaped counts as alive, but has no command any more. */
    private static void assertEnds(String id) throws InterruptedException {
        Optional<ProcessHandle> child = ProcessHandle.of(Long.parseLong(id));
        for (int waits = 0;
                waits < 100 && child.flatMap(it -> it.info().command()).isPresent();
                waits++) {
            Thread.sleep(50);
        }
        assertFalse(child.flatMap(it -> it.info().command()).isPresent());
    }

    private static Execution run(int seconds, String... arguments) throws IOException {
        try (UserProgram program = new UserProgram(Contestant.command(arguments), 0, new Interruption())) {
            return program.run(LARGE, Duration.ofSeconds(seconds), LARGE.length());
        }
    }
}
