package org.whowins.tools.graph.format;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.ENTITY_REFERENCE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.whowins.core.text.BadInput;

/** GraphML. Nested graphs are flattened. No DTD is read, so no entity is ever defined or fetched. */
final class GraphMlReader implements GraphStream {
    private static final int MOST_NESTING = 200;

    private static final Pattern DECLARED =
            Pattern.compile("(?i)\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"'](?!utf)([a-z][\\w.-]*)");

    private record Link(String source, String target, long line) {}

    private final String text;
    /** XML allows nothing before its declaration, but a pasted file often has blank lines there. */
    private final long blankLines;

    private final Set<String> labelKeys = new HashSet<>();
    private final List<Link> links = new ArrayList<>();
    private XMLStreamReader xml;
    private GraphBuilder graph;
    private boolean arrowless;

    GraphMlReader(String text) {
        this.text = text.stripLeading();
        blankLines = text.chars()
                .limit(text.length() - this.text.length())
                .filter(c -> c == '\n')
                .count();
    }

    @Override
    public NamedGraph next() {
        try {
            if (xml == null) {
                open();
            }
            while (nextChild()) {
                if (is("graph")) {
                    return topGraph();
                }
                if (is("key") && attribute("attr.name", "").matches("(?i)name|label")) {
                    labelKeys.add(attribute("id", ""));
                }
                content();
            }
            while (xml.hasNext()) {
                xml.next();
            }
            if (graph == null) {
                throw new BadInput("the GraphML has no <graph>");
            }
            return null;
        } catch (XMLStreamException e) {
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
            long line =
                    e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
            throw BadInput.atLine(blankLines + line, "this is not well-formed XML: " + cause);
        }
    }

    private void open() throws XMLStreamException {
        int entity = text.indexOf("<!ENTITY");
        int doctype = text.indexOf("<!DOCTYPE");
        if (doctype >= 0 && entity > doctype && !text.substring(0, doctype).contains("<graphml")) {
            long line = blankLines + text.substring(0, entity + 1).lines().count();
            throw BadInput.atLine(line, "the DOCTYPE declares an entity; entities, external or not, are never loaded");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        xml = factory.createXMLStreamReader(new StringReader(text));
        if (!nextChild() || !is("graphml")) {
            throw fault("this XML is not GraphML: it starts with <" + xml.getLocalName() + ">");
        }
    }

    private NamedGraph topGraph() throws XMLStreamException {
        long line = line();
        String title = attribute("id", "");
        graph = new GraphBuilder();
        links.clear();
        arrowless = false;
        members(0);
        for (Link link : links) {
            for (String end : List.of(link.source, link.target)) {
                if (!graph.has(end)) {
                    throw BadInput.atLine(
                            link.line, "an edge ends at " + Refusals.quoted(end) + ", which no <node> has");
                }
            }
            graph.edge(graph.vertex(link.source), graph.vertex(link.target));
        }
        if (arrowless) {
            graph.note("yEd marks every graph as directed; this one has no arrowheads and is read as undirected");
        }
        // igraph and yEd number their nodes n0, n1, ... and keep the user's names as data.
        return graph.build(title, line, graph.names().stream().allMatch(id -> id.matches("n[0-9][n0-9:]*")));
    }

    private void members(int depth) throws XMLStreamException {
        if (depth > MOST_NESTING) {
            throw fault("graphs are nested more than " + MOST_NESTING + " deep");
        }
        long line = line();
        boolean directed = choice("edgedefault", "undirected", "directed", "undirected");
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "node" -> node(depth);
                case "edge" -> edge(directed, depth);
                case "hyperedge" -> throw fault("a hyperedge cannot be played on");
                case "locator" -> throw fault("the graph is in another file (<locator>), which is never loaded");
                default -> content();
            }
        }
        if (directed && depth == 0 && links.isEmpty()) {
            throw Refusals.directed(line, "edgedefault=\"directed\"");
        }
    }

    private void node(int depth) throws XMLStreamException {
        String id = required("id");
        if (graph.has(id)) {
            throw fault("a second node has the id " + Refusals.quoted(id));
        }
        int vertex = graph.vertex(id);
        while (nextChild()) {
            if (is("graph")) {
                members(depth + 1);
            } else {
                boolean isLabel = is("data") && labelKeys.contains(attribute("key", ""));
                Content content = content();
                graph.label(vertex, isLabel ? content.text.toString() : content.drawnLabel.toString());
            }
        }
    }

    private void edge(boolean byDefault, int depth) throws XMLStreamException {
        Link link = new Link(required("source"), required("target"), line());
        boolean stated = !attribute("directed", "").isEmpty();
        boolean directed = stated ? choice("directed", "", "true|1", "false|0") : byDefault;
        boolean drawnPlain = false;
        links.add(link);
        while (nextChild()) {
            if (is("graph")) {
                members(depth + 1);
            } else {
                drawnPlain |= content().noArrowheads;
            }
        }
        if (directed && (stated || !drawnPlain)) {
            throw Refusals.directed(link.line, stated ? "an edge has directed=\"true\"" : "edgedefault=\"directed\"");
        }
        arrowless |= directed;
    }

    /** What an element holds: its text, and from yEd's drawing the first label and whether arrowheads are off. */
    private static final class Content {
        final StringBuilder text = new StringBuilder();
        final StringBuilder drawnLabel = new StringBuilder();
        boolean noArrowheads;
    }

    /** Reads to the end of the current element. */
    private Content content() throws XMLStreamException {
        Content content = new Content();
        boolean inLabel = false;
        for (int depth = 1; depth > 0; ) {
            int event = advance();
            if (event == START_ELEMENT) {
                depth++;
                inLabel = is("NodeLabel") && content.drawnLabel.toString().isBlank();
                content.noArrowheads |= is("Arrows")
                        && attribute("source", "").equals("none")
                        && attribute("target", "").equals("none");
            } else if (event == END_ELEMENT) {
                depth--;
                inLabel = false;
            } else if (xml.isCharacters()) {
                (inLabel ? content.drawnLabel : content.text).append(xml.getText());
            }
        }
        return content;
    }

    /** Moves to the next element within the current one, or else to the current one's end. */
    private boolean nextChild() throws XMLStreamException {
        while (xml.hasNext()) {
            int event = advance();
            if (event == START_ELEMENT || event == END_ELEMENT) {
                return event == START_ELEMENT;
            }
        }
        return false;
    }

    private int advance() throws XMLStreamException {
        int event = xml.next();
        if (event == ENTITY_REFERENCE) {
            throw fault("the entity " + Refusals.quoted(xml.getLocalName()) + " is used; entities are never loaded");
        }
        return event;
    }

    private boolean is(String element) {
        return xml.getLocalName().equals(element);
    }

    private String attribute(String name, String otherwise) {
        String value = xml.getAttributeValue(null, name);
        return value == null ? otherwise : value;
    }

    private String required(String name) {
        String value = attribute(name, "");
        if (value.isEmpty()) {
            throw fault("<" + xml.getLocalName() + "> has no " + name);
        }
        return value;
    }

    private boolean choice(String name, String otherwise, String yes, String no) {
        String value = attribute(name, otherwise).strip();
        if (!value.matches("(?i)" + yes + "|" + no)) {
            throw fault(name + " must be " + (yes + "|" + no).replace("|", " or ") + ", not " + Refusals.quoted(value));
        }
        return value.matches("(?i)" + yes);
    }

    private long line() {
        return blankLines + xml.getLocation().getLineNumber();
    }

    private BadInput fault(String cause) {
        return BadInput.atLine(line(), cause);
    }

    /** The encoding that the XML declaration names. One that names Unicode is no evidence: editors leave it standing. */
    static Optional<Charset> declared(byte[] bytes) {
        Matcher named =
                DECLARED.matcher(new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1));
        return Optional.of(named)
                .filter(Matcher::lookingAt)
                .map(found -> found.group(1))
                .filter(Charset::isSupported)
                .map(Charset::forName);
    }
}
