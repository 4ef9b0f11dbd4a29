package org.whowins.verify.archive;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.WholeFile;
import org.whowins.verify.jml.source.ProvedSources;

/**
 * The zip for a referee. Its bytes depend on the files' contents alone: entries are sorted, have one time and LF line
 * ends, and are stored, since two builds of zlib may deflate the same bytes differently.
 */
public final class Archive {
    static final String GUIDE = "proofs/REFEREE.md";

    /** Any time after the first instant of 1980, for which the JDK would add a field in the local time zone. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Archive() {}

    /** Packs the files as they are, without judging the proofs. An earlier zip that differs may have been cited, and is kept. */
    public static void write(Sources sources, Path zip, Consumer<String> notes) {
        try {
            byte[] packed = pack(contents(sources));
            if (Files.exists(zip) && !Arrays.equals(packed, Files.readAllBytes(zip))) {
                notes.accept(
                        "whowins: note: the earlier " + zip + " differs, and is kept as " + WholeFile.moveAside(zip));
            }
            WholeFile.write(zip, packed);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + zip, e);
        }
    }

    private static SortedMap<String, byte[]> contents(Sources sources) {
        SortedMap<String, byte[]> contents = new TreeMap<>();
        Stream.concat(Stream.of("spec", "proofs"), ProvedSources.FOLDERS.stream())
                .flatMap(folder -> sources.list(folder).stream())
                .filter(name -> !name.contains("/.") && !name.endsWith("~"))
                .forEach(name -> contents.put(name, withLfLineEnds(sources.bytes(name))));
        contents.put("README.md", withLfLineEnds(sources.bytes(GUIDE)));
        return contents;
    }

    /** As in git, a file with a zero byte is binary, and is left alone. */
    private static byte[] withLfLineEnds(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        return text.indexOf(0) >= 0 ? bytes : text.replace("\r\n", "\n").getBytes(StandardCharsets.ISO_8859_1);
    }

    private static byte[] pack(SortedMap<String, byte[]> contents) throws IOException {
        String top = "whowins-" + Release.version() + "/";
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(packed)) {
            for (var file : contents.entrySet()) {
                CRC32 checksum = new CRC32();
                checksum.update(file.getValue());
                ZipEntry entry = new ZipEntry(top + file.getKey());
                entry.setMethod(ZipEntry.STORED);
                entry.setSize(file.getValue().length);
                entry.setCrc(checksum.getValue());
                entry.setTimeLocal(TIME);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return packed.toByteArray();
    }
}
