package org.whowins.verify.lean;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.jml.store.Manifest;
import org.whowins.verify.jml.store.ManifestJson;
import org.whowins.verify.jml.store.Seal;
import org.whowins.verify.jml.store.StoredProofs;

/**
 * The record of the last build that Lean accepted.
 *
 * @param seal the {@link Seal} of the digests; empty text in format version 1
 * @param statements the lines of each statement and of the definitions that it uses; none in format version 1
 * @param lean the version that checked it
 * @param axioms what each proved statement rests on
 * @param sha256 the digest of each file of the project and of the table, with LF line ends
 */
public record LeanManifest(
        int formatVersion,
        String seal,
        String lean,
        SortedMap<String, List<String>> axioms,
        SortedMap<String, String> sha256,
        SortedMap<String, List<String>> statements) {
    public static final String FILE = LeanProject.FOLDER + "manifest.json";
    static final String REFRESH = " Run 'proofs refresh' where Lean is installed.";

    static LeanManifest of(
            String lean,
            SortedMap<String, List<String>> axioms,
            SortedMap<String, List<String>> statements,
            LeanProject project,
            String table) {
        SortedMap<String, String> digests = digests(project, table);
        return new LeanManifest(ManifestJson.FORMAT_VERSION, Seal.of(digests), lean, axioms, digests, statements);
    }

    static LeanManifest read(Sources sources) throws NotProved {
        try {
            return ManifestJson.parse(FILE, required(sources, FILE), LeanManifest.class);
        } catch (IllegalArgumentException e) {
            throw NotProved.failed(e.getMessage() + "." + REFRESH);
        }
    }

    static String required(Sources sources, String file) throws NotProved {
        if (!sources.has(file)) {
            throw NotProved.failed(file + " is missing." + REFRESH);
        }
        return sources.text(file);
    }

    void requireCurrent(LeanProject project, String table) throws NotProved {
        if (Seal.isBroken(formatVersion, seal, sha256)) {
            throw NotProved.stale(Seal.broken(FILE) + "." + REFRESH);
        }
        List<String> stale = StoredProofs.differing(sha256, digests(project, table)).stream()
                .map(name -> LeanProject.FOLDER + name)
                .toList();
        if (!stale.isEmpty()) {
            throw NotProved.stale("The Lean proofs are stale. Changed, added or removed since Lean last checked them: "
                    + String.join(", ", stale) + "." + REFRESH);
        }
    }

    String text() {
        return ManifestJson.text(this);
    }

    private static SortedMap<String, String> digests(LeanProject project, String table) {
        SortedMap<String, String> digests = new TreeMap<>(project.files());
        digests.put(LeanProject.TABLE, table);
        digests.replaceAll((name, text) -> Manifest.digest(text));
        return digests;
    }
}
