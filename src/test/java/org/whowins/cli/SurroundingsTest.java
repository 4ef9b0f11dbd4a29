package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.Terminal;

/** Locales, pipes and folders that are not as a command would like them. */
class SurroundingsTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void namesKeepTheirLettersInAnAsciiLocale() {
        assertEquals(Exit.BAD_INPUT, runInAscii(bytes("é ü\n"), out, "graph", "--root", "x"));
        assertTrue(messages().contains("it has 'é', 'ü'"), messages());
    }

    @Test
    void aWordThatTheLocaleSpoiltIsRefusedWithTheCure() {
        for (String words : List.of("graph --all-roots ?.csv", "graph --root ?", "stream ?", "stress -- echo ?")) {
            Run run = Run.of(words.replace('?', '\uFFFD').split(" "));
            assertEquals(Exit.BAD_INPUT, run.exit());
            assertTrue(run.err().contains("LC_ALL=C.UTF-8"), run.err());
        }
    }

    @Test
    void anAnswerThatWasLostIsNoSuccess() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        for (String words : List.of("cycle 1 2", "graph --all-roots", "stream")) {
            err.reset();
            assertEquals(Exit.BAD_INPUT, runInAscii(bytes("0 0\n"), closed, words.split(" ")), words);
            assertEquals(
                    "whowins: stopped, because standard output was closed or its disk is full",
                    messages().strip());
        }
    }

    @Test
    void aPlaceThatCannotTakeThePageIsRefusedBeforeAnyWork(@TempDir Path folder) throws IOException {
        Path belowAFile = Files.createFile(folder.resolve("file")).resolve("below");
        Files.createDirectory(folder.resolve("index.html"));
        for (Path place : List.of(belowAFile, folder)) {
            for (String words :
                    List.of("graph --all-roots --out @", "refute cycle true --out @", "stress --out @ -- x")) {
                String[] args = words.split(" ");
                args[List.of(args).indexOf("@")] = place.toString();
                Run run = Run.withInput("a b\n", args);
                assertEquals(Exit.BAD_INPUT, run.exit());
                assertEquals("", run.out());
                assertTrue(run.err().startsWith("whowins: --out: "), run.err());
            }
        }
    }

    @Test
    void generatedGraphsDoNotStandInForThoseOfASlowPipe() {
        InputStream slow = new ByteArrayInputStream("A_\n".getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int available() {
                return 0;
            }
        };
        assertEquals(Exit.OK, runInAscii(slow, out, "refute", "graph", "true", "--seed", "1"), messages());
        assertTrue(out.toString(StandardCharsets.UTF_8).contains("Read 1 graph from standard input"), out.toString());
    }

    private int runInAscii(InputStream in, OutputStream results, String... args) {
        return Main.run(
                args,
                new Terminal(
                        in,
                        new PrintStream(results, true, StandardCharsets.US_ASCII),
                        new PrintStream(err, true, StandardCharsets.US_ASCII)));
    }

    private String messages() {
        return err.toString(StandardCharsets.UTF_8);
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }
}
