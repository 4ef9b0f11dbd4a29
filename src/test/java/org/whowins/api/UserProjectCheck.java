package org.whowins.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.cli.GameFiles;
import org.whowins.cli.Run;
import org.whowins.core.report.evidence.Release;

/**
 * Builds a user's Maven project against the library jar. It gets a repository of its own, fed from this build's local
 * one, so nothing is installed and nothing is downloaded.
 */
class UserProjectCheck {
    private static final Path SAMPLE = Path.of("src/test/resources/org/whowins/api/MySolutionTest.java");
    private static final String SETTINGS = """
            <settings><mirrors><mirror>
              <id>this-build</id><mirrorOf>*</mirrorOf><url>%s</url>
            </mirror></mirrors></settings>
            """;

    @TempDir
    Path folder;

    @Test
    void aUsersTestsPassAndFailAsTheyShouldWithoutZ3() throws IOException, InterruptedException {
        Path project = folder.resolve("project");
        copy(SAMPLE, project.resolve("src/test/java/MySolutionTest.java"));
        String[] manual = Files.readString(Path.of("src/site/markdown/api.md")).split("```\\w*");
        Files.writeString(project.resolve("pom.xml"), manual[1].strip());
        Files.writeString(project.resolve("src/test/java/NimTest.java"), manual[3]);
        copy(Path.of(GameFiles.example("Nim")), project.resolve("src/test/java/Nim.java"));
        String printed = Run.of("refute", "cycle", "Arrays.stream(w).anyMatch(x -> x == 0) // a zero wins")
                .out();
        Files.writeString(
                project.resolve("src/test/java/CounterexampleTest.java"),
                printed.substring(printed.indexOf("import static")));
        String version = Release.version();
        Path installed = folder.resolve("repository/org/whowins/whowins").resolve(version);
        copy(Path.of("pom.xml"), installed.resolve("whowins-" + version + ".pom"));
        copy(Path.of("target", "whowins-" + version + ".jar"), installed.resolve("whowins-" + version + ".jar"));

        String log = mavenTest(project);

        assertTrue(log.contains("Tests run: 9, Failures: 2, Errors: 0, Skipped: 0"), log);
        assertTrue(log.matches("(?s).*MySolutionTest.wrongBouquetCriterion:\\d+ Refuted by \\{4}.*"), log);
        assertTrue(log.matches("(?s).*CounterexampleTest.ruleNamesTheWinner:\\d+ expected: <false>.*"), log);
        assertFalse(Files.exists(folder.resolve("repository/tools/aqua")));
    }

    private String mavenTest(Path project) throws IOException, InterruptedException {
        Path local = Path.of(System.getProperty("localRepository"));
        String settings = Files.writeString(folder.resolve("settings.xml"), SETTINGS.formatted(local.toUri()))
                .toString();
        Path log = folder.resolve("log");
        Process maven = new ProcessBuilder(
                        File.separatorChar == '\\' ? "mvn.cmd" : "mvn",
                        "--batch-mode",
                        "--no-transfer-progress",
                        "--settings=" + settings,
                        "--global-settings=" + settings,
                        "-Dmaven.repo.local=" + folder.resolve("repository"),
                        "test")
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertTrue(maven.waitFor(5, TimeUnit.MINUTES));
        } finally {
            maven.descendants().forEach(ProcessHandle::destroyForcibly);
            maven.destroyForcibly();
        }
        String text = Files.readString(log, StandardCharsets.ISO_8859_1);
        assertEquals(1, maven.exitValue(), text);
        return text;
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(from, to);
    }
}
