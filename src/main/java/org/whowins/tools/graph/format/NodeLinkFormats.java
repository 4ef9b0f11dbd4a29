package org.whowins.tools.graph.format;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.jgrapht.alg.util.Triple;
import org.jgrapht.nio.BaseEventDrivenImporter;
import org.jgrapht.nio.EventDrivenImporter;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.gexf.SimpleGEXFEventDrivenImporter;
import org.jgrapht.nio.gml.GmlEventDrivenImporter;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.SavedText;
import org.xml.sax.SAXParseException;

/**
 * The formats that list nodes and then links. JGraphT's importers pass over direction and over what they cannot use, so both
 * are checked here.
 */
final class NodeLinkFormats {
    private NodeLinkFormats() {}

    static NamedGraph gml(String saved) {
        String text = SavedText.tidy(saved);
        String bare = Pattern.compile("\"[^\"]*+\"|#.*")
                .matcher(text)
                .replaceAll(quoted -> quoted.group().replaceAll("[^\\n]", ""));
        refuseDirected(bare, "\\bdirected\\s++1", "directed 1");
        GmlEventDrivenImporter importer = new GmlEventDrivenImporter();
        return imported(
                "GML",
                text,
                importer,
                importer,
                occurrences(bare, "\\bnode\\s*+\\["),
                occurrences(bare, "\\bedge\\s*+\\["));
    }

    static NamedGraph gexf(String text) {
        Refusals.unlessAbsent(text, "<!DOCTYPE", "GEXF has no DOCTYPE, and entities are never loaded");
        String bare = text.replaceAll("(?s)<!--.*?(-->|\\z)", "");
        refuseDirected(text, "\\b(defaultedge)?type\\s*+=\\s*+[\"']directed", "type=\"directed\"");
        SimpleGEXFEventDrivenImporter importer = new SimpleGEXFEventDrivenImporter();
        importer.setSchemaValidation(false);
        return imported(
                "GEXF",
                text.stripLeading(),
                importer,
                importer,
                occurrences(bare, "<node\\s"),
                occurrences(bare, "<edge\\s"));
    }

    private static <V> NamedGraph imported(
            String format,
            String text,
            BaseEventDrivenImporter<V, Triple<V, V, Double>> events,
            EventDrivenImporter<V, Triple<V, V, Double>> importer,
            long nodes,
            long links) {
        GraphBuilder graph = new GraphBuilder();
        List<Triple<V, V, Double>> edges = new ArrayList<>();
        events.addVertexConsumer(id -> graph.vertex(id.toString()));
        events.addEdgeConsumer(edges::add);
        events.addVertexAttributeConsumer((key, value) -> {
            if (key.getSecond().equals("label") || key.getSecond().equals("name") && format.equals("GML")) {
                graph.label(
                        graph.vertex(key.getFirst().toString()),
                        format.equals("GML") ? StringEscapeUtils.unescapeHtml4(value.getValue()) : value.getValue());
            }
        });
        try {
            importer.importInput(new StringReader(text));
        } catch (ImportException | IllegalArgumentException fault) {
            Throwable cause = fault.getCause() == null ? fault : fault.getCause();
            throw new BadInput((cause instanceof SAXParseException xml ? "line " + xml.getLineNumber() + ": " : "")
                    + "the text is not " + format + ": " + cause.getMessage());
        }
        if (nodes != graph.names().size() || links != edges.size()) {
            throw new BadInput(
                    "the " + format + " has " + nodes + " nodes and " + links + " edges, but "
                            + graph.names().size() + " and " + edges.size()
                            + " were read; each node needs an id of its own, a whole number in GML, and each edge a source and a target");
        }
        edges.forEach(edge -> graph.edge(
                declared(graph, edge.getFirst().toString()),
                declared(graph, edge.getSecond().toString())));
        return graph.build("", 1, true);
    }

    /** networkx's node-link form, which JGraphT's importer does not read. */
    static NamedGraph json(String text) {
        JsonNode all;
        try {
            all = new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text);
        } catch (JsonProcessingException fault) {
            throw BadInput.atLine(
                    fault.getLocation() == null ? 1 : fault.getLocation().getLineNr(),
                    "this is not JSON: " + fault.getOriginalMessage());
        }
        JsonNode links = all.has("links") ? all.get("links") : all.path("edges");
        if (!all.path("nodes").isArray() || !links.isArray()) {
            throw new BadInput(
                    "the JSON is not networkx's node-link form, which has the lists 'nodes', and 'edges' or 'links'");
        }
        if (all.path("directed").asBoolean()) {
            throw Refusals.directed(Refusals.lineOf(text, "\"directed\"").orElse(1L), "\"directed\": true");
        }
        GraphBuilder graph = new GraphBuilder();
        for (JsonNode node : all.get("nodes")) {
            if (graph.has(name(node, "id"))) {
                throw new BadInput("a second node has the id " + Refusals.quoted(name(node, "id")));
            }
            graph.label(
                    graph.vertex(name(node, "id")),
                    node.path("label").asText(node.path("name").asText()));
        }
        links.forEach(link -> graph.edge(declared(graph, name(link, "source")), declared(graph, name(link, "target"))));
        NamedGraph built = graph.build("", 1, false);
        return all.path("multigraph").asBoolean(true) ? built : built.merged();
    }

    private static String name(JsonNode object, String key) {
        if (!object.hasNonNull(key)) {
            throw new BadInput(Refusals.quoted(object.toString()) + " has no '" + key + "'");
        }
        return object.get(key).isTextual()
                ? object.get(key).asText()
                : object.get(key).toString();
    }

    private static int declared(GraphBuilder graph, String id) {
        if (!graph.has(id)) {
            throw new BadInput("an edge ends at " + Refusals.quoted(id) + ", which is no node's id");
        }
        return graph.vertex(id);
    }

    private static void refuseDirected(String text, String pattern, String sign) {
        Refusals.lineOf(text, pattern).ifPresent(line -> {
            throw Refusals.directed(line, sign);
        });
    }

    private static long occurrences(String text, String pattern) {
        return Pattern.compile(pattern).matcher(text).results().count();
    }
}
