package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.command.Exit;

/** A folder's page speaks of the last run. */
class RefutePageTest {
    private static final String TRIANGLE = "a b\nb c\nc a\n";

    @TempDir
    private Path folder;

    @Test
    void aRunThatFindsNothingReplacesAnEarlierCounterexample() throws IOException {
        assertTrue(pageAfter(Exit.FAILED, "false").contains("fails on"));
        assertFalse(pageAfter(Exit.OK, "true").contains("fails on"));
    }

    @Test
    void anUndecidedRunReplacesAnEarlierCounterexample() throws IOException {
        pageAfter(Exit.FAILED, "false");
        String page = pageAfter(Exit.UNDECIDED, "false", "--given", "edges > 3");
        assertTrue(page.contains("<h1>Undecided") && !page.contains("fails on"), page);
    }

    @Test
    void badInputReplacesAnEarlierCounterexample() throws IOException {
        pageAfter(Exit.FAILED, "false");
        String page = pageAfter(Exit.BAD_INPUT, "");
        assertTrue(page.contains("the rule is empty") && !page.contains("fails on"), page);
    }

    @Test
    void badInputLeavesAPageOfTheUsersOwnWhereItIs() throws IOException {
        Files.writeString(folder.resolve("index.html"), "mine");
        assertEquals("mine", pageAfter(Exit.BAD_INPUT, ""));
    }

    @Test
    void anUndecidedRunKeepsAPageOfTheUsersOwn() throws IOException {
        Files.writeString(folder.resolve("index.html"), "mine");
        pageAfter(Exit.UNDECIDED, "false", "--given", "edges > 3");
        assertEquals("mine", Files.readString(folder.resolve("index-kept-1.html")));
    }

    private String pageAfter(int exit, String rule, String... options) throws IOException {
        Stream<String> command = Stream.of("refute", "graph", rule, "-", "--out", folder.toString());
        Run run = Run.withInput(
                TRIANGLE, Stream.concat(command, Stream.of(options)).toArray(String[]::new));
        assertEquals(exit, run.exit(), run.out() + run.err());
        return Files.readString(folder.resolve("index.html"));
    }
}
