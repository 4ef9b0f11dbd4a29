package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.whowins.core.text.BadInput;

/** GraphML. Nested graphs are flattened. */
final class GraphMlReader implements GraphStream {
    /** How igraph and yEd number their nodes. They keep the user's names as data. */
    private static final Pattern NUMBERED_ID = Pattern.compile("n[0-9][n0-9:]*");

    /** The specification's attribute of an edge, and what Graph Online and others write in its place. */
    private static final List<String> DIRECTED = List.of("directed", "isDirect", "isDirected");

    private final XmlCursor xml;
    private final Map<String, Labels.Kind> labelKeys = new HashMap<>();
    private boolean hadGraph;

    GraphMlReader(String text) {
        xml = new XmlCursor(text, "GraphML");
    }

    @Override
    public NamedGraph next() {
        while (xml.nextChild()) {
            if (xml.is("graph")) {
                hadGraph = true;
                return new TopGraph().read();
            }
            String attribute = xml.attribute("attr.name").toUpperCase(Locale.ROOT);
            if (xml.is("key") && attribute.matches("NAME|LABEL")) {
                labelKeys.put(xml.attribute("id"), Labels.Kind.valueOf(attribute));
            }
            xml.text();
        }
        xml.finish();
        if (!hadGraph) {
            throw new BadInput("the GraphML has no <graph>");
        }
        return null;
    }

    /** A graph at the top of the file, which collects the members of those inside it. */
    private final class TopGraph {
        private final GraphBuilder graph = new GraphBuilder();
        private final List<Link> links = new ArrayList<>();

        NamedGraph read() {
            long line = xml.line();
            String title = xml.attribute("id");
            boolean byGraphOnline = !xml.attribute("uidGraph").isEmpty();
            members(0);
            links.forEach(graph::join);
            boolean numbered = byGraphOnline || graph.names().stream().allMatch(NUMBERED_ID.asMatchPredicate());
            return graph.build(title, line, numbered ? List.of(Labels.Kind.NAME, Labels.Kind.LABEL) : List.of());
        }

        private void members(int depth) {
            long line = xml.line();
            Refusals.unlessShallow(depth, line, "graphs");
            boolean directed = choice("edgedefault", "directed", "undirected").orElse(false);
            while (xml.nextChild()) {
                switch (xml.name()) {
                    case "node" -> node(depth);
                    case "edge" -> edge(directed, depth);
                    case "hyperedge" -> throw xml.fault("a hyperedge cannot be played on");
                    case "locator" ->
                        throw xml.fault("the graph is in another file (<locator>), which is never loaded");
                    default -> xml.text();
                }
            }
            if (directed && depth == 0 && links.isEmpty()) {
                throw Refusals.directed(line, "edgedefault=\"directed\"");
            }
        }

        private void node(int depth) {
            int vertex = graph.declare(xml.required("id"), xml.line());
            graph.label(Labels.Kind.LABEL, vertex, xml.attribute("mainText"));
            while (xml.nextChild()) {
                if (xml.is("graph")) {
                    members(depth + 1);
                } else if (xml.is("data") && labelKeys.containsKey(xml.attribute("key"))) {
                    graph.label(labelKeys.get(xml.attribute("key")), vertex, xml.text());
                } else {
                    graph.label(Labels.Kind.LABEL, vertex, drawnLabel());
                }
            }
        }

        private void edge(boolean directedByDefault, int depth) {
            Link link = xml.link();
            links.add(link);
            boolean directed = directedByDefault;
            for (String attribute : DIRECTED) {
                Optional<Boolean> stated = choice(attribute, "true|1", "false|0");
                if (stated.orElse(false)) {
                    throw Refusals.directed(link.line(), "an edge has " + attribute + "=\"true\"");
                }
                directed &= stated.isEmpty();
            }
            boolean drawnPlain = false;
            while (xml.nextChild()) {
                if (xml.is("graph")) {
                    members(depth + 1);
                } else {
                    drawnPlain |= isDrawnWithoutArrowheads();
                }
            }
            if (directed && !drawnPlain) {
                throw Refusals.directed(link.line(), "edgedefault=\"directed\"");
            }
            if (directed) {
                graph.note("yEd marks every graph as directed; this one has no arrowheads and is read as undirected");
            }
        }
    }

    /** The first label in yEd's drawing of a node. */
    private String drawnLabel() {
        List<String> labels = new ArrayList<>();
        xml.text("NodeLabel", () -> labels.add(xml.text()));
        return labels.stream().filter(label -> !label.isBlank()).findFirst().orElse("");
    }

    private boolean isDrawnWithoutArrowheads() {
        List<String> heads = new ArrayList<>();
        xml.text("Arrows", () -> {
            heads.add(xml.attribute("source"));
            heads.add(xml.attribute("target"));
            xml.text();
        });
        return !heads.isEmpty() && heads.stream().allMatch("none"::equals);
    }

    /** Empty if the attribute is absent. */
    private Optional<Boolean> choice(String name, String yes, String no) {
        String value = xml.attribute(name).strip();
        if (!value.matches("(?i)|" + yes + "|" + no)) {
            throw xml.fault(
                    name + " must be " + (yes + "|" + no).replace("|", " or ") + ", not " + Refusals.quoted(value));
        }
        return value.isEmpty() ? Optional.empty() : Optional.of(value.matches("(?i)" + yes));
    }
}
