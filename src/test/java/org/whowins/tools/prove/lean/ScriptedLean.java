package org.whowins.tools.prove.lean;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A shell script that plays Lean. */
public final class ScriptedLean {
    private ScriptedLean() {}

    /** Gives the environment in which it is found. */
    public static Map<String, String> in(Path home, String version, String script) throws IOException {
        Path program = Files.createDirectories(home.resolve("bin")).resolve("lean");
        Files.writeString(
                program,
                "#!/bin/sh\nif [ \"$1\" = --version ]; then echo 'Lean (version " + version + ", Release)'; exit; fi\n"
                        + script);
        assertTrue(program.toFile().setExecutable(true));
        return Map.of("LEAN_HOME", home.toString());
    }
}
