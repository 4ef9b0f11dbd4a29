package org.whowins.core.text;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.IntStream;

/** Writes a file whole or not at all. */
public final class WholeFile {
    private WholeFile() {}

    public static Path write(Path file, String text) {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** @throws BadInput if it cannot be written; what was there is then as it was */
    public static Path write(Path file, byte[] content) {
        Path draft = file.resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid());
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            return Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            draft.toFile().delete();
            throw new BadInput("cannot write " + file + ", which is left as it was (" + e + ")");
        }
    }

    /** Gives a file the first free name such as {@code index-kept-1.html}, and returns that. */
    public static Path moveAside(Path file) throws IOException {
        Path kept = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(
                        file.getFileName().toString().replaceFirst("(\\.[^.]*)?$", "-kept-" + number + "$1")))
                .filter(free -> Files.notExists(free, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        return Files.move(file, kept);
    }
}
