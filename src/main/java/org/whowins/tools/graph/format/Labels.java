package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The texts that a file gives its vertices beside their ids. They may be missing or shared, which a name may not. */
final class Labels {
    /** The attribute that holds a text. */
    enum Kind {
        NAME,
        LABEL
    }

    private final Map<Kind, Map<Integer, String>> texts = new EnumMap<>(Kind.class);

    void put(Kind kind, int vertex, String text) {
        if (!text.isBlank()) {
            texts.computeIfAbsent(kind, none -> new TreeMap<>()).put(vertex, GraphBuilder.composed(text.strip()));
        }
    }

    /** The texts of the first of these kinds that gives each vertex one of its own. */
    Optional<List<String>> complete(List<Kind> kinds, int vertices) {
        return kinds.stream()
                .filter(kind -> unshared(kind).size() == vertices)
                .findFirst()
                .map(kind -> List.copyOf(of(kind).values()));
    }

    boolean hasAny(List<Kind> kinds) {
        return kinds.stream().anyMatch(texts::containsKey);
    }

    /**
     * Names for vertices whose texts are not complete. They are the ids, unless an id is another vertex's text: an answer in ids would then
     * be read as one about that other vertex. In that case a vertex keeps a text of its own, and the others are called {@code id 7}.
     */
    List<String> partial(List<Kind> kinds, List<String> ids) {
        Map<String, Integer> own =
                unshared(kinds.stream().filter(texts::containsKey).findFirst().orElseThrow());
        if (IntStream.range(0, ids.size()).allMatch(vertex -> own.getOrDefault(ids.get(vertex), vertex) == vertex)) {
            return ids;
        }
        List<String> names = new ArrayList<>();
        for (String id : ids) {
            String name = "id " + id;
            while (own.containsKey(name)) {
                name += "'";
            }
            names.add(name);
        }
        own.forEach((text, vertex) -> names.set(vertex, text));
        return names;
    }

    /** Each text that only one vertex has, with that vertex. */
    Map<String, Integer> aliases() {
        Map<String, Integer> aliases = new HashMap<>(unshared(Kind.LABEL));
        aliases.putAll(unshared(Kind.NAME));
        return aliases;
    }

    private Map<String, Integer> unshared(Kind kind) {
        Map<String, List<Integer>> bearers = of(kind).keySet().stream().collect(Collectors.groupingBy(of(kind)::get));
        return bearers.entrySet().stream()
                .filter(text -> text.getValue().size() == 1)
                .collect(Collectors.toMap(
                        Map.Entry::getKey, text -> text.getValue().get(0)));
    }

    private Map<Integer, String> of(Kind kind) {
        return texts.getOrDefault(kind, Map.of());
    }
}
