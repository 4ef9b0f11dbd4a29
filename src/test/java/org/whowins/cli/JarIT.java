package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The runnable jar, from an empty folder. Merging the libraries into it can break what works on a class path. */
class JarIT {
    @TempDir
    Path folder;

    @Test
    void streamAnswersAndLoadsNoLibrary() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("my input"), "4 1\n2 2 2 3\n3 4\n");
        Run run = Jar.run(folder, List.of("-Xlog:class+load:file=classes"), "stream", "my input");
        assertEquals(new Run(0, "1\n1\n", ""), run);
        List<String> fromJar = new ArrayList<>(Files.readAllLines(folder.resolve("classes")));
        fromJar.removeIf(line -> !line.contains("whowins.jar"));
        assertFalse(fromJar.isEmpty());
        fromJar.removeIf(line -> line.contains("] org.whowins."));
        assertEquals(List.of(), fromJar);
    }

    @Test
    void refuteFindsACounterexampleAndWritesItsPage() throws IOException, InterruptedException {
        Run run = Jar.run(folder, List.of(), "refute", "cycle", "n % 2 == 1", "--json", "--out", "page");
        assertEquals(1, run.exit(), run.err());
        assertEquals("[0]", run.json().get("counterexample").toString());
        assertTrue(Files.readString(folder.resolve("page/index.html")).contains("n % 2 == 1"));
    }

    @Test
    void theNoticeNamesEveryLibraryInTheJar() throws IOException {
        try (JarFile jar = new JarFile("target/whowins.jar")) {
            String notice = new String(
                    jar.getInputStream(jar.getEntry("META-INF/THIRD-PARTY.txt")).readAllBytes(),
                    StandardCharsets.UTF_8);
            assertEquals(
                    List.of(),
                    jar.stream()
                            .map(JarEntry::getName)
                            .filter(name -> name.endsWith(".class") && !name.matches("(META-INF|org/whowins)/.*"))
                            .map(name -> name.replaceFirst("^((com|net|org|tools)/\\w+|\\w+).*", "  $1 "))
                            .distinct()
                            .filter(library -> !notice.contains(library))
                            .toList());
        }
    }
}
