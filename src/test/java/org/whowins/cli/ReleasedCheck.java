package org.whowins.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The released commands that are too slow for {@link ReleasedTest}. */
class ReleasedCheck {
    static Stream<Arguments> slowCommands() throws IOException {
        return ReleasedTest.commands(ReleasedTest.SLOW::contains);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("slowCommands")
    void aCommandKeepsItsExitCodeAndItsKeys(String name, JsonNode then, @TempDir Path folder) throws IOException {
        ReleasedTest.assertAnswersAsReleased(then, folder);
    }
}
