package org.whowins.cli.prove;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Year;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.WholeFile;
import org.whowins.tools.prove.Proof;
import org.whowins.verify.archive.Citation;
import org.whowins.verify.jml.store.Manifest;

/** Writes a proof's conditions, and gives what its page shows. */
final class ProofFiles {
    private static final String MARK = "; A condition by whowins. It holds if a solver answers unsat.\n";

    private ProofFiles() {}

    /** The conditions of an earlier proof are replaced, and no other file is. */
    static Map<String, Object> write(Path out, Proof proof, String game, String z3) {
        Map<String, String> files = new LinkedHashMap<>();
        proof.conditions()
                .forEach(condition -> files.put(
                        condition.name() + ".smt2",
                        MARK + "; It says that " + condition.words() + ".\n" + condition.script()));
        try (Stream<Path> listed = Files.list(out)) {
            List<Path> earlier = new ArrayList<>();
            for (Path file :
                    listed.filter(one -> one.toString().endsWith(".smt2")).toList()) {
                if (Files.readString(file, StandardCharsets.ISO_8859_1).startsWith(MARK)) {
                    earlier.add(file);
                } else if (files.containsKey(file.getFileName().toString())) {
                    throw new BadInput(file + " is not from whowins, and is left as it is; give another --out");
                }
            }
            for (Path file : earlier) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        files.forEach((name, text) -> WholeFile.write(out.resolve(name), text));
        String note = proof.words() + " Proved by induction with whowins " + Release.version() + " and Z3 " + z3
                + ". SHA-256 of the conditions: " + Manifest.digest(String.join("", files.values()));
        return Map.of(
                "proof",
                proof,
                "game",
                new File(game).getName(),
                "z3",
                z3,
                "citation",
                note,
                "bibtex",
                "@misc{whowins-proof,\n  author = {{whowins}},\n  title = {{A machine-checked rule for "
                        + Citation.latex(new File(game).getName()) + "}},\n  year = {" + Year.now() + "},\n  note = {"
                        + Citation.latex(note) + "}\n}");
    }
}
