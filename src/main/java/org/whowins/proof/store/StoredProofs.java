package org.whowins.proof.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.whowins.evidence.Sources;
import org.whowins.proof.smt.Condition;
import org.whowins.proof.source.ProvedSources;

/**
 * What {@code proofs/} holds, compared with the sources as they are now.
 *
 * @param conditions by method, those that match their digests; none if a source is stale, since any may rest on it
 * @param stale one sentence for each file that the manifest does not vouch for, and each method that it lacks
 */
public record StoredProofs(Optional<Manifest> manifest, Map<String, Condition> conditions, List<String> stale) {
    /** @param methods those that the sources declare */
    public static StoredProofs read(Sources sources, ProvedSources proved, List<String> methods) {
        if (!sources.has(Manifest.FILE)) {
            return new StoredProofs(Optional.empty(), Map.of(), List.of(Manifest.FILE + " is missing"));
        }
        Manifest manifest;
        try {
            manifest = Manifest.parse(sources.text(Manifest.FILE));
        } catch (IllegalArgumentException unreadable) {
            return new StoredProofs(Optional.empty(), Map.of(), List.of(unreadable.getMessage()));
        }
        List<String> stale = new ArrayList<>();
        for (String file : differing(manifest.sources(), proved.digests())) {
            String fate = !proved.texts().containsKey(file)
                    ? "deleted"
                    : manifest.sources().containsKey(file) ? "changed" : "added";
            stale.add(file + " is stale: it was " + fate + " after the last refresh");
        }
        boolean sourcesMatch = stale.isEmpty();
        Map<String, Condition> conditions = intactConditions(sources, manifest, stale);
        if (sourcesMatch) {
            List<String> listed =
                    manifest.conditions().stream().map(Manifest.Entry::method).toList();
            methods.stream()
                    .filter(method -> !listed.contains(method))
                    .forEach(method -> stale.add(Manifest.FILE + " has no condition for " + method));
        }
        return new StoredProofs(Optional.of(manifest), sourcesMatch ? conditions : Map.of(), stale);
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
            ConditionFiles.read(sources, entry.method())
                    .filter(condition -> Manifest.digest(condition.script()).equals(entry.sha256()))
                    .ifPresentOrElse(
                            condition -> intact.put(entry.method(), condition),
                            () -> stale.add(file + " is stale: it does not match its digest"));
        }
        unclaimed.forEach(file -> stale.add(file + " is stale: the manifest does not list it"));
        return intact;
    }
}
