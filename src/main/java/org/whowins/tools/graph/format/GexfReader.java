package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.List;

/** Gephi's GEXF. Nested nodes are flattened. JGraphT's importer passes over direction and fails on networkx's {@code nan}. */
final class GexfReader {
    private final XmlCursor xml;
    private final GraphBuilder graph = new GraphBuilder();
    private final List<Link> links = new ArrayList<>();

    GexfReader(String text) {
        xml = new XmlCursor(text, "GEXF");
    }

    NamedGraph read() {
        members("", 0);
        xml.finish();
        links.forEach(graph::join);
        return graph.build("", 1, List.of(Labels.Kind.LABEL));
    }

    /** @param defaultType the type of an edge that states none */
    private void members(String defaultType, int depth) {
        Refusals.unlessShallow(depth, xml.line(), "elements");
        while (xml.nextChild()) {
            if (xml.is("node")) {
                graph.label(Labels.Kind.LABEL, graph.declare(xml.required("id"), xml.line()), xml.attribute("label"));
            } else if (xml.is("edge")) {
                String type = xml.attribute("type").isEmpty() ? defaultType : xml.attribute("type");
                if (type.strip().equalsIgnoreCase("directed")) {
                    throw Refusals.directed(xml.line(), "an edge's type is \"directed\"");
                }
                links.add(xml.link());
            }
            members(xml.is("graph") ? xml.attribute("defaultedgetype") : defaultType, depth + 1);
        }
    }
}
