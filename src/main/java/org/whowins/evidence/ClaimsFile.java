package org.whowins.evidence;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;

/** Reads spec/claims.yaml. */
public final class ClaimsFile {
    public static final String FILE = "spec/claims.yaml";
    private static final Set<String> KEYS =
            Set.of("id", "title", "statement", "source", "formal", "trusts", "checks", "deepChecks");

    private ClaimsFile() {}

    public static List<StatedClaim> read(Sources sources) {
        LoaderOptions options = new LoaderOptions();
        options.setAllowDuplicateKeys(false);
        Object document = new Yaml(new SafeConstructor(options)).load(sources.text(FILE));
        if (!(document instanceof List<?> entries) || entries.isEmpty()) {
            throw new IllegalArgumentException(FILE + " must be a list of claims");
        }
        List<StatedClaim> claims = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Object entry : entries) {
            String place = FILE + ", entry " + (claims.size() + 1);
            if (!(entry instanceof Map<?, ?> fields) || !KEYS.containsAll(fields.keySet())) {
                throw new IllegalArgumentException(place + ": the keys must be among "
                        + KEYS.stream().sorted().toList());
            }
            StatedClaim claim = new StatedClaim(
                    text(fields, "id", place),
                    text(fields, "title", place),
                    text(fields, "statement", place),
                    text(fields, "source", place),
                    texts(fields, "formal", place),
                    texts(fields, "trusts", place),
                    texts(fields, "checks", place),
                    texts(fields, "deepChecks", place));
            if (!ids.add(claim.id())) {
                throw new IllegalArgumentException(place + ": the id " + claim.id() + " is taken");
            }
            claims.add(claim);
        }
        return claims;
    }

    private static String text(Map<?, ?> fields, String key, String place) {
        if (fields.get(key) instanceof String text && !text.isBlank()) {
            return text.strip();
        }
        throw new IllegalArgumentException(place + ": '" + key + "' must be text");
    }

    private static List<String> texts(Map<?, ?> fields, String key, String place) {
        if (!fields.containsKey(key)) {
            return List.of();
        }
        if (fields.get(key) instanceof List<?> items) {
            return items.stream().map(String::valueOf).toList();
        }
        throw new IllegalArgumentException(place + ": '" + key + "' must be a list");
    }
}
