package org.whowins.tools.graph.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.whowins.tools.graph.format.Read.gives;
import static org.whowins.tools.graph.format.Read.refuses;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphMlReaderTest {
    private static final String NODES = "<node id='a'/><node id='b'/>";
    private static final String EDGE = "<edge source='a' target='b'/>";

    private static String graph(String edgeDefault, String members) {
        return "<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>\n<key id='k' attr.name='name'/><graph edgedefault='"
                + edgeDefault + "'>\n" + members + "</graph></graphml>";
    }

    @Test
    void edgesMayComeFirstRepeatAndReachIntoNestedGraphs() {
        gives("a-b a-b", "\n <?xml version='1.0'?>" + graph("undirected", EDGE + NODES + EDGE));
        gives("a-b g", graph("undirected", "<node id='g'><graph>" + NODES + "</graph></node>" + EDGE));
        gives("a-b", graph("directed", NODES + "<edge source='a' target='b' directed='false'/>"));
        gives("a b / a b", "<graphml><graph>" + NODES + "</graph><graph>" + NODES + "</graph></graphml>");
    }

    @Test
    void numberedNodesGoByTheirLabelsAndAnswerToTheirIds() {
        NamedGraph igraph = Read.one(
                graph(
                        "undirected",
                        "<node id='n0'><data key='k'>P &amp; Q</data></node><node id='n1'><data key='k'><![CDATA[R]]></data></node>"));
        assertEquals("P & Q R", Read.words(igraph));
        assertEquals(OptionalInt.of(1), igraph.vertex("n1"));
    }

    @Test
    void yEdsDrawingIsUndirectedIfItHasNoArrowheads() {
        String drawing = graph("directed", """
                <node id='n0'><data key='d' xmlns:y='y'><y:ShapeNode><y:NodeLabel>P<y:LabelModel/></y:NodeLabel></y:ShapeNode></data></node>
                <edge source='n0' target='n0'><data key='e' xmlns:y='y'><y:Arrows source='none' target='%s'/></data></edge>""");
        gives("P-P", drawing.formatted("none"));
        refuses(drawing.formatted("standard"), 4, "directed");
    }

    @Test
    void theDeclaredEncodingIsFollowed() {
        byte[] bytes = ("<?xml version='1.0' encoding='ISO-8859-2'?>" + graph("undirected", "<node id='Erdős'/>"))
                .getBytes(Charset.forName("ISO-8859-2"));
        assertEquals("Erdős", Read.words(Read.all(bytes, Repeats.ASK).get(0)));
    }

    @Test
    void whatCannotBePlayedOnIsRefusedByName() {
        refuses(graph("directed", NODES + EDGE), 3, "directed graph (edgedefault");
        refuses(graph("undirected", NODES + "<edge source='a' target='b' directed='true'/>"), 3, "directed");
        refuses(graph("undirected", "<hyperedge/>"), 3, "hyperedge");
        refuses(graph("undirected", EDGE), 3, "'a', which is no node's id");
        refuses(graph("undirected", NODES + NODES), 3, "a second node");
        refuses("\n" + graph("undirected", "<node id='a'>"), 4, "not well-formed XML");
        refuses("<?xml version='1.0'?><svg/>", 1, "not GraphML");
    }

    @Test
    void nothingIsLoadedFromAnotherFile(@TempDir Path folder) throws IOException {
        Path nodes = Files.writeString(folder.resolve("nodes.xml"), NODES);
        Path dtd = Files.writeString(folder.resolve("more.dtd"), "<!ENTITY more \"" + NODES + "\">");
        Path broken = Files.writeString(folder.resolve("broken.dtd"), "no DTD at all");
        String using = graph("undirected", "&more;");
        refuses("<!DOCTYPE graphml [\n<!ENTITY more SYSTEM '" + nodes.toUri() + "'>]>" + using, 2, "never loaded");
        refuses("<!DOCTYPE graphml SYSTEM '" + dtd.toUri() + "'>" + using, 3, "more");
        // The check for declarations is only there for its message: without it the parser still defines nothing.
        refuses(
                "<!-- <graphml --><!DOCTYPE graphml [<!ENTITY more SYSTEM '" + nodes.toUri() + "'>]>" + using,
                3,
                "more");
        gives("a b", "<!DOCTYPE graphml SYSTEM '" + broken.toUri() + "'>" + graph("undirected", NODES));
    }
}
