package org.whowins.verify.archive;

import java.util.List;
import java.util.Map;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.jml.source.ProvedSources;
import org.whowins.verify.jml.store.Manifest;
import org.whowins.verify.jml.store.StoredProofs;
import org.whowins.verify.lean.LeanManifest;
import org.whowins.verify.lean.LeanProofs;
import org.whowins.verify.lean.NotProved;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;

/** One state of the proofs. The two manifests hold the digests of all else, so their own digests identify it. */
public record Edition(
        String title,
        String author,
        String year,
        String version,
        Tools tools,
        String manifestSha256,
        String leanManifestSha256) {

    static final String CFF = "proofs/CITATION.cff";

    /** The versions that made and checked the proofs. */
    public record Tools(String openJml, String z3, String lean) {}

    /** Compares digests, and replays nothing. Manifests that do not describe the files beside them would identify nothing. */
    public static Edition read(Sources sources) throws NotProved {
        LeanManifest lean = LeanProofs.record(sources);
        StoredProofs stored = StoredProofs.read(sources, ProvedSources.read(sources), List.of());
        if (!stored.stale().isEmpty()) {
            throw NotProved.stale(stored.stale().get(0) + ". Run 'proofs refresh'.");
        }
        Manifest jml = stored.manifest().orElseThrow();
        Map<?, ?> cff = cff(sources);
        Map<?, ?> author = (Map<?, ?>) ((List<?>) cff.get("authors")).get(0);
        return new Edition(
                (String) cff.get("title"),
                (String) author.get("name"),
                ((String) cff.get("date-released")).substring(0, 4),
                Release.version(),
                new Tools(jml.openJml().version(), jml.z3().version(), lean.lean()),
                Manifest.digest(sources.text(Manifest.FILE)),
                Manifest.digest(sources.text(LeanManifest.FILE)));
    }

    static Map<?, ?> cff(Sources sources) {
        return new Yaml(new SafeConstructor(new LoaderOptions())).load(sources.text(CFF));
    }
}
