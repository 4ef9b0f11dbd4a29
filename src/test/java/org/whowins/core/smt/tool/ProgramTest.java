package org.whowins.core.smt.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs sh")
class ProgramTest {
    private final Program shell = Program.onPath("sh", System.getenv()).orElseThrow();

    @Test
    void bothStreamsAndTheExitCodeComeBackAndTheFolderGoes() {
        Path folder;
        try (Scratch scratch = Scratch.create()) {
            folder = scratch.folder();
            scratch.write("in/put", "a\r\n");
            assertEquals(
                    new Program.Output(false, 3, "a\nb\n"),
                    shell.run(scratch, Duration.ofMinutes(1), List.of("-c", "cat in/put; echo b >&2; exit 3")));
        }
        assertFalse(Files.exists(folder));
    }

    @Test
    void aProverSeesNoVariableThatCouldBeAnOption() {
        Map<String, String> inherited = Map.of(
                "VERBOSE", "1", "OJ", "1", "STACK", "1", "ERROR", "1", "JAVA_TOOL_OPTIONS", "1", "ELAN_HOME", "kept");
        try (Scratch scratch = Scratch.create()) {
            List<String> echo = List.of("-c", "echo $VERBOSE$OJ$STACK$ERROR$JAVA_TOOL_OPTIONS$ELAN_HOME");
            assertEquals(
                    "kept\n",
                    shell.run(scratch, Duration.ofMinutes(1), echo, inherited).text());
        }
    }

    @Test
    void onWindowsAShellScriptIsNoProgram() {
        try (Scratch scratch = Scratch.create()) {
            Path script = scratch.write("tool", "#!/bin/sh");
            assertTrue(script.toFile().setExecutable(true));
            assertEquals(Optional.of(new Program(script)), Program.at(script.toString(), false));
            assertEquals(Optional.empty(), Program.at(script.toString(), true));
            Path exe = scratch.write("tool.exe", "");
            assertTrue(exe.toFile().setExecutable(true));
            assertEquals(Optional.of(new Program(exe)), Program.at(script.toString(), true));
            assertEquals(Optional.of(new Program(exe)), Program.at(exe.toString(), true));
        }
    }

    @Test
    void aProgramThatDoesNotEndIsStopped() {
        try (Scratch scratch = Scratch.create()) {
            assertTrue(shell.run(scratch, Duration.ofMillis(50), List.of("-c", "sleep 600"))
                    .timedOut());
        }
    }
}
