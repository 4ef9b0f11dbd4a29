package org.whowins.tools.graph.format;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import org.whowins.core.text.BadInput;

/** Lists of nodes and edges in JSON: networkx's node-link form, and graphology's, which Gephi writes. */
final class JsonReader {
    private JsonReader() {}

    static NamedGraph read(String text) {
        JsonNode all = parse(text);
        JsonNode links = all.has("links") ? all.get("links") : all.path("edges");
        if (!all.path("nodes").isArray() || !links.isArray()) {
            throw new BadInput(
                    "the JSON is not networkx's node-link form, which has the lists 'nodes', and 'edges' or 'links'");
        }
        boolean keyed =
                all.get("nodes").path(0).has("key") && !all.get("nodes").path(0).has("id");
        if (all.path("directed").asBoolean() || keyed && hasArcs(all.path("options"), links)) {
            throw Refusals.directed(
                    Refusals.lineOf(text, "\"(directed|mixed)\"").orElse(1L),
                    keyed ? "an edge is not marked \"undirected\"" : "\"directed\": true");
        }
        GraphBuilder graph = new GraphBuilder();
        for (JsonNode node : all.get("nodes")) {
            int vertex = graph.declare(name(node, keyed ? "key" : "id"), Refusals.NO_LINE);
            JsonNode attributes = keyed ? node.path("attributes") : node;
            graph.label(Labels.Kind.NAME, vertex, attributes.path("name").asText(""));
            graph.label(Labels.Kind.LABEL, vertex, attributes.path("label").asText(""));
        }
        links.forEach(link -> graph.join(new Link(name(link, "source"), name(link, "target"), Refusals.NO_LINE)));
        NamedGraph built = graph.build("", 1);
        return all.path("multigraph").asBoolean(true) ? built : built.merged();
    }

    /** Python writes {@code NaN} and {@code Infinity}, which JSON lacks. */
    private static JsonNode parse(String text) {
        try {
            return JsonMapper.builder()
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .build()
                    .readTree(text);
        } catch (JsonProcessingException fault) {
            throw BadInput.atLine(
                    fault.getLocation() == null ? 1 : fault.getLocation().getLineNr(),
                    "this is not JSON: " + fault.getOriginalMessage());
        }
    }

    /** In graphology's form an edge is directed unless it, or the whole graph, is marked otherwise. */
    private static boolean hasArcs(JsonNode options, JsonNode links) {
        return !options.path("type").asText().equals("undirected")
                && links.valueStream().anyMatch(link -> !link.path("undirected").asBoolean());
    }

    private static String name(JsonNode object, String key) {
        if (!object.hasNonNull(key)) {
            throw new BadInput(Refusals.quoted(object.toString()) + " has no '" + key + "'");
        }
        return object.get(key).isTextual()
                ? object.get(key).asText()
                : object.get(key).toString();
    }
}
