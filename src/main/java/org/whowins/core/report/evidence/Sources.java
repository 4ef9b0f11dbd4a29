package org.whowins.core.report.evidence;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The claims, the proofs and the proved sources, laid out as in a checkout. Names use {@code /} on every system.
 *
 * @param root a checkout's top level, or the copy inside the jar, which cannot be written or given to another program
 */
public record Sources(Path root) {
    /** The copy that was packed with the running classes. */
    public static Sources carried() {
        return Carried.SOURCES;
    }

    /** The checkout of this project that this absolute folder is, or lies in. */
    public static Optional<Sources> checkoutAround(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(Sources::isCheckout)
                .findFirst()
                .map(Sources::new);
    }

    private static boolean isCheckout(Path folder) {
        return Files.isRegularFile(folder.resolve("pom.xml"))
                && Files.isDirectory(folder.resolve("src/main/java/org/whowins"));
    }

    public boolean has(String name) {
        return Files.isRegularFile(root.resolve(name));
    }

    public byte[] bytes(String name) {
        try {
            return Files.readAllBytes(root.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + name, e);
        }
    }

    /** The file's text with LF line ends, however it was checked out. */
    public String text(String name) {
        return new String(bytes(name), StandardCharsets.UTF_8).replace("\r\n", "\n");
    }

    /** The names of all files under a folder, sorted; none if it does not exist. */
    public List<String> list(String folder) {
        if (!Files.isDirectory(root.resolve(folder))) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot list " + folder, e);
        }
    }

    /** Opens the jar once, and keeps it open. */
    private static final class Carried {
        static final Sources SOURCES = open();

        private static Sources open() {
            try {
                Path home = Path.of(Sources.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
                Path top = Files.isDirectory(home)
                        ? home
                        : FileSystems.newFileSystem(home).getPath("/");
                return new Sources(top.resolve("whowins"));
            } catch (IOException | URISyntaxException e) {
                throw new IllegalStateException("cannot open the files that the jar carries", e);
            }
        }
    }
}
