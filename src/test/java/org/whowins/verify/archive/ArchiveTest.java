package org.whowins.verify.archive;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.report.evidence.Sources;

class ArchiveTest {
    private static final String TOP = "whowins-" + Release.version() + "/";
    private static final String CONDITION = "proofs/conditions/A/b-0.smt2.gz";
    private static final String BINARY = "\0\r\n";
    private static final String PROVED = "src/main/java/org/whowins/splay/A.java";

    @TempDir
    private Path folder;

    private final List<String> notes = new ArrayList<>();

    @Test
    void holdsTheGuideAndTheProvedFilesOnly() throws IOException {
        Sources sources = checkout("a", "\n");
        for (String other : List.of("pom.xml", "proofs/lean/.lake/A.olean", "spec/games.md~", "src/main/java/B.java")) {
            put(sources, other, "");
        }
        Path file = folder.resolve("new folder/proofs.zip");
        Archive.write(sources, file, notes::add);
        try (ZipFile zip = new ZipFile(file.toFile())) {
            assertEquals(
                    List.of(
                            TOP + "README.md",
                            TOP + Archive.GUIDE,
                            TOP + CONDITION,
                            TOP + "spec/games.md",
                            TOP + PROVED),
                    zip.stream().map(ZipEntry::getName).toList());
            assertArrayEquals(
                    sources.bytes(CONDITION),
                    zip.getInputStream(zip.getEntry(TOP + CONDITION)).readAllBytes());
        }
    }

    @Test
    void lineEndsFileTimesAndTheTimeZoneDoNotChangeAByte() throws IOException {
        Archive.write(checkout("unix", "\n"), folder.resolve("unix.zip"), notes::add);
        Sources windows = checkout("on windows", "\r\n");
        Files.setLastModifiedTime(windows.root().resolve(PROVED), FileTime.fromMillis(0));
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
            Archive.write(windows, folder.resolve("windows.zip"), notes::add);
        } finally {
            TimeZone.setDefault(zone);
        }
        assertEquals(-1, Files.mismatch(folder.resolve("unix.zip"), folder.resolve("windows.zip")));
    }

    @Test
    void aFailureLeavesTheEarlierZip() throws IOException {
        Path zip = Files.writeString(folder.resolve("proofs.zip"), "earlier");
        assertThrows(UncheckedIOException.class, () -> Archive.write(new Sources(folder), zip, notes::add));
        assertEquals("earlier", Files.readString(zip));
    }

    @Test
    void anEarlierZipThatDiffersIsKept() throws IOException {
        Path zip = Files.writeString(folder.resolve("proofs.zip"), "cited in a paper");
        Archive.write(checkout("a", "\n"), zip, notes::add);
        Archive.write(checkout("a", "\n"), zip, notes::add);
        assertEquals("cited in a paper", Files.readString(folder.resolve("proofs-kept-1.zip")));
        assertEquals(1, notes.size());
    }

    @Test
    void everyLinkInTheArchiveLeadsToAFileOfIt() throws IOException {
        Archive.write(Sources.carried(), folder.resolve("proofs.zip"), notes::add);
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("proofs.zip"))) {
            Sources unpacked = new Sources(zip.getPath("/" + TOP));
            Pattern link = Pattern.compile("]\\((?!https:|#)([^)#]+)");
            List<Path> targets = unpacked.list("").stream()
                    .filter(page -> page.endsWith(".md"))
                    .flatMap(page -> link.matcher(unpacked.text(page))
                            .results()
                            .map(found -> unpacked.root()
                                    .resolve(page)
                                    .resolveSibling(found.group(1))
                                    .normalize()))
                    .toList();
            assertFalse(targets.isEmpty());
            assertEquals(List.of(), targets.stream().filter(Files::notExists).toList());
        }
    }

    private Sources checkout(String name, String lineEnd) throws IOException {
        Sources sources = new Sources(folder.resolve(name));
        for (String file : List.of(Archive.GUIDE, "spec/games.md", PROVED)) {
            put(sources, file, "Tilèpe" + lineEnd);
        }
        put(sources, CONDITION, BINARY);
        return sources;
    }

    private static void put(Sources sources, String name, String text) throws IOException {
        Files.createDirectories(sources.root().resolve(name).getParent());
        Files.writeString(sources.root().resolve(name), text);
    }
}
