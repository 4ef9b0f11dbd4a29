package org.whowins.verify.jml.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.smt.solver.Condition;
import org.whowins.core.smt.tool.Scratch;

/** Reads and replaces the compressed conditions. */
public final class ConditionFiles {
    public static final String FOLDER = "proofs/conditions";

    private ConditionFiles() {}

    /** {@code SplaySequence.insert/2} lies in {@code SplaySequence/insert-2.smt2.gz}. */
    public static String fileOf(String method) {
        return FOLDER + "/" + method.replace('/', '-').replace('.', '/') + ".smt2.gz";
    }

    /** Absent if the file is no whole gzip file. */
    static Optional<Condition> read(Sources sources, String method) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(sources.bytes(fileOf(method))))) {
            return Optional.of(new Condition(method, new String(in.readAllBytes(), StandardCharsets.UTF_8)));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    /** Writes everything beside the old files first, so that a full disk leaves them as they were. */
    public static void replace(Path checkout, Manifest manifest, List<Condition> conditions) throws IOException {
        Path proofs = Files.createDirectories(checkout.resolve(FOLDER).getParent());
        try (Scratch staging = new Scratch(Files.createTempDirectory(proofs, ".refresh"))) {
            Path newManifest = staging.write(Manifest.FILE, manifest.text());
            for (Condition condition : conditions) {
                Path file = staging.folder().resolve(fileOf(condition.method()));
                Files.createDirectories(file.getParent());
                try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
                    out.write(condition.script().getBytes(StandardCharsets.UTF_8));
                }
            }
            Path folder = checkout.resolve(FOLDER);
            Path old = staging.folder().resolve("old");
            Files.createDirectories(folder);
            Files.move(folder, old);
            try {
                Files.move(staging.folder().resolve(FOLDER), folder);
                Files.move(newManifest, checkout.resolve(Manifest.FILE), StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                if (Files.exists(folder)) {
                    Files.move(folder, staging.folder().resolve("unused"));
                }
                Files.move(old, folder);
                throw e;
            }
        }
    }
}
