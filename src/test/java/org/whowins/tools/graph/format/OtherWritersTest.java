package org.whowins.tools.graph.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.whowins.tools.graph.format.Read.gives;
import static org.whowins.tools.graph.format.Read.refuses;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.core.text.BadInput;

/** The habits of the programs that write graph files, each in a few lines. */
class OtherWritersTest {
    @ParameterizedTest
    @ValueSource(strings = {"1.E+20", "-1.E-07", "1e+20", "NAN", "+INF", "Inf", "\"edge [ #\""})
    void anIgnoredGmlValueMayBeSpelledInAnyWay(String weight) {
        gives(
                "0-1",
                "graph [ # it's \"\n node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 weight " + weight + " ] ]");
    }

    @Test
    void anIgnoredWeightMayBeNoNumber() {
        gives(
                "1-2",
                "{\"nodes\":[{\"id\":1},{\"id\":2}],\"links\":[{\"w\":NaN,\"c\":-Infinity,\"source\":1,\"target\":2}]}");
        gives(
                "1-2",
                "<gexf><graph><node id='1'/><node id='2'/><edge source='1' target='2' weight='nan'/></graph></gexf>");
        gives("1-2", "graph { 1 -- 2 [weight=1e+20 low=-inf] }");
        gives("1-2", "%%MatrixMarket matrix coordinate real symmetric\n2 2 1\n2 1 inf\n");
    }

    @Test
    void eachProgramsOwnNamesAreKept() {
        String gml = "graph [ node [ id 0 name \"1\" label \"x\" ] node [ id 1 label \"&#34;y\" name \"2\" ] ]";
        gives("\"y x", gml);
        gives("1 2", "Version 1\n" + gml);
        gives("1 2", gml.replace("&#34;y", "x"));
        gives("1 2", "/* Created by igraph */ graph { 0 [name=1 label=x]; 1 [name=2 label=x] }");
        gives("Al-Bo", "graph\n[\nCreator \"Gephi\" node [ id Al ] node [ id Bo ] edge [ id 0 source Al target Bo ] ]");
        gives("1", "<graphml><graph uidGraph='1'><node id='0' mainText='1'/></graph></graphml>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#x", "//", "%", "{z}", "q;", "'x'", "(1"})
    void aPajekLabelIsAnyWord(String label) {
        assertEquals(
                List.of("2", label),
                Read.one("% two\n*vertices 2\n1 2\n2 " + label + "\n").names());
    }

    @Test
    void aPajekLabelMayHoldQuotes() {
        gives("a \"b\" c d \"e\" f\\", "*Vertices 3\n1 \"a \\\"b\\\" c\" ic \"Red\"\n2 \"d \"e\"\" 0.0\n3 \"f\\\\\"\n");
    }

    @Test
    void aMissingLabelShiftsNoOtherName() {
        NamedGraph shifted = Read.one("*Vertices 3\n1 0\n2 1\n");
        assertEquals(List.of("0", "1", "id 3"), shifted.names());
        assertEquals(1, shifted.vertex("1").orElseThrow());
        NamedGraph shared = Read.one("*Vertices 3\n1 x\n2 y\n3 x\n");
        assertEquals(List.of("1", "2", "3"), shared.names());
        assertEquals(List.of("some vertices have no label of their own, so all go by their ids"), shared.notes());
    }

    @Test
    void directionIsSeenHoweverItIsMarked() {
        refuses(
                "<graphml><graph><node id='0'/>\n<edge source='0' target='0' isDirect='true'/></graph></graphml>",
                2,
                "directed");
        String gephi =
                "{\"nodes\":[{\"key\":\"a\"},{\"key\":\"b\"}],\"edges\":[{\"source\":\"a\",\"target\":\"b\"%s}]}";
        gives("a-b", gephi.formatted(",\"undirected\":true"));
        refuses(gephi.formatted(""), 1, "directed");
    }

    @Test
    void faultsInGmlNameTheirLine() {
        refuses("graph [\nnode [ id 1 ]\nedge [ source 1 target 2 ] ]", 3, "no node's id");
        refuses("graph [\nnode [ id 1 ]\nnode [ id 1 ] ]", 3, "second node");
        refuses("graph [\nnode [ id 1\n", 2, "never closed");
        refuses("graph [\nnode [ id 1 label \"a ] ]", 2, "never closed");
        refuses("graph [\nnode [ id ] ]", 2, "no value");
        refuses("graph [ " + "a [ ".repeat(1000), 1, "nested");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "coordinate integer symmetric\n3 3 2\n2 1 2\n3 2 1",
                "coordinate pattern symmetric\n3 3 3\n2 1\n2 1\n3 2",
                "coordinate real general\n3 3 4\n2 1 2.0e+00\n1 2 2\n3 2 1\n2 3 1",
                "array integer symmetric\n3 3\n0\n2\n0\n0\n1\n0",
                "array integer general\n3 3\n0\n2\n0\n2\n0\n1\n0\n1\n0"
            })
    void aMatrixEntryCountsEdgesOnRequest(String rest) {
        assertEquals("1-2 1-2 2-3", matrixMarket(rest, Repeats.KEEP));
        assertEquals("1-2 2-3", matrixMarket(rest, Repeats.MERGE));
    }

    @Test
    void anEntryThatIsNoCountIsNotTakenForOne() {
        for (String value : List.of("0.5", "-1", "nan", "1e18")) {
            assertThrows(
                    BadInput.class, () -> matrixMarket("coordinate real symmetric\n2 2 1\n2 1 " + value, Repeats.KEEP));
        }
        assertTrue(Read.one("%%MatrixMarket matrix coordinate integer symmetric\n2 2 1\n2 1 2")
                .notes()
                .get(0)
                .contains("--repeats keep"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1 4", "2\n1 4\n2 4", "5 6 7 8", "END"})
    void aContestsInputIsNoEdgeListWhateverFollowsIt(String appendix) {
        refuses("4 4\n1 2\n2 3\n3 1\n3 4\n" + appendix, 1, "--format contest");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5 3 1~1 2 2~2 3 7~3 4 1",
                "5 3 1~1 2 0.5~2 3 -7~3 4 1",
                "5 3 1 4~1 2 2~2 3 7~3 4 1",
                "5 3 1~1 2~2 3~3 4",
                "5 3 2~1 2 2~2 3 7~3 4 1~1 5 1~2 4 9",
                "1~5 3 1~1 2 2~2 3 7~3 4 1"
            })
    void countsWithAStartOrWithQueriesAreNoWeightedEdge(String lines) {
        refuses(lines.replace('~', '\n'), 1, "counts of vertices and edges");
    }

    @Test
    void aContestsStartAndWeightsAreSkipped() {
        NamedGraph graph = ContestReader.read("4 2 1\n1 2 9\n2 3 7\n").get(0);
        assertEquals("1-2 2-3 4", Read.words(graph));
        assertTrue(graph.notes().get(0).startsWith("skipped what follows the two counts"));
    }

    @Test
    void aContestsLastNumberIsSkippedWithANote() {
        NamedGraph graph = ContestReader.read("3 2\n1 2\n2 3\n1\n").get(0);
        assertEquals("1-2 2-3", Read.words(graph));
        assertTrue(graph.notes().get(0).startsWith("skipped line 4"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#", "%", "//"})
    void noMarkOfACommentEatsANameInCsv(String mark) {
        gives(mark + "x-b b-c", "Source,Target\n" + mark + "x,b\nb,c\n");
        gives("a-x " + mark + " 1 b-x " + mark + " 2", "a,x " + mark + " 1\nb,x " + mark + " 2\n");
        gives("a-b a-x " + mark + " 1", "x " + mark + " 1,a\na,b\n");
        gives(mark + "x-a " + mark + "x-b b-c", mark + "x,a\n" + mark + "x,b\nb,c\n");
        gives("a-b b-c", "a,b\n" + mark + " a,c\nb,c\n");
        refuses("a,b\n" + mark + "a,c\nb,c\n", 2, "commented out");
    }

    private static String matrixMarket(String rest, Repeats repeats) {
        byte[] bytes = ("%%MatrixMarket matrix " + rest).getBytes(StandardCharsets.UTF_8);
        return Read.words(Read.all(bytes, repeats).get(0));
    }
}
