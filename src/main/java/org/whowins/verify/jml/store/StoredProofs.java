package org.whowins.verify.jml.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.smt.solver.Condition;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.ProvedSources;

/**
 * What {@code proofs/} holds, compared with the sources as they are now.
 *
 * @param conditions by method, those that match their digests; none if the seal is broken
 * @param changed the proved files that are not as they were at the last refresh
 * @param stale one sentence for each file that the manifest does not vouch for, and each method that it lacks
 */
public record StoredProofs(
        Optional<Manifest> manifest, Map<String, Condition> conditions, List<String> changed, List<String> stale) {
    /** @param methods those that the sources declare */
    public static StoredProofs read(Sources sources, ProvedSources proved, List<String> methods) {
        if (!sources.has(Manifest.FILE)) {
            return new StoredProofs(Optional.empty(), Map.of(), List.of(), List.of(Manifest.FILE + " is missing"));
        }
        Manifest manifest;
        try {
            manifest = Manifest.parse(sources.text(Manifest.FILE));
        } catch (IllegalArgumentException unreadable) {
            return new StoredProofs(Optional.empty(), Map.of(), List.of(), List.of(unreadable.getMessage()));
        }
        if (Seal.isBroken(
                manifest.formatVersion(),
                manifest.seal(),
                Manifest.sealed(manifest.sources(), manifest.conditions()))) {
            return new StoredProofs(Optional.of(manifest), Map.of(), List.of(), List.of(Seal.broken(Manifest.FILE)));
        }
        List<String> changed = differing(manifest.sources(), proved.digests());
        List<String> stale = new ArrayList<>();
        for (String file : changed) {
            String fate = !proved.texts().containsKey(file)
                    ? "deleted"
                    : manifest.sources().containsKey(file) ? "changed" : "added";
            stale.add(file + " is stale: it was " + fate + " after the last refresh");
        }

        Map<String, Condition> conditions = intactConditions(sources, manifest, stale);
        if (changed.isEmpty()) {
            List<String> listed =
                    manifest.conditions().stream().map(Manifest.Entry::method).toList();
            methods.stream()
                    .filter(method -> !listed.contains(method))
                    .forEach(method -> stale.add(Manifest.FILE + " has no condition for " + method));
        }
        return new StoredProofs(Optional.of(manifest), conditions, changed, stale);
    }

    /** The files that only one of the maps has, or that have another value in each. */
    public static List<String> differing(Map<String, String> files, Map<String, String> others) {
        Set<String> differing = new TreeSet<>(files.keySet());
        differing.addAll(others.keySet());
        differing.removeIf(file -> Objects.equals(files.get(file), others.get(file)));
        return List.copyOf(differing);
    }

    private static Map<String, Condition> intactConditions(Sources sources, Manifest manifest, List<String> stale) {
        Map<String, Condition> intact = new LinkedHashMap<>();
        // Hidden files are what file managers leave behind.
        Set<String> unclaimed = sources.list(ConditionFiles.FOLDER).stream()
                .filter(file -> !file.contains("/."))
                .collect(Collectors.toCollection(TreeSet::new));
        for (Manifest.Entry entry : manifest.conditions()) {
            String file = ConditionFiles.fileOf(entry.method());
            if (!unclaimed.remove(file)) {
                stale.add(file + " is missing");
                continue;
            }
            Optional<Condition> condition = ConditionFiles.read(sources, entry.method())
                    .filter(read -> Manifest.digest(read.script()).equals(entry.sha256()));
            if (condition.isEmpty()) {
                stale.add(file + " is stale: it does not match its digest");
            } else if (!ProvedMethod.id(condition.get().signature()).equals(Optional.of(entry.method()))) {
                stale.add(file + " is stale: it is not the condition of " + entry.method() + ", but of "
                        + condition.get().signature());
            } else {
                intact.put(entry.method(), condition.get());
            }
        }
        unclaimed.forEach(file -> stale.add(file + " is stale: the manifest does not list it"));
        return intact;
    }
}
