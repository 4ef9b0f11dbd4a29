package org.whowins.tools.graph.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.whowins.tools.graph.format.Read.gives;
import static org.whowins.tools.graph.format.Read.refuses;

import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class DotReaderTest {
    @Test
    void chainsAndSubgraphsJoinAllTheirVertices() {
        gives("a-b a-c b-d c-d e", "graph { a -- {b c} -- d; e }");
        gives("a-c b-c", "graph { a, b -- c }");
        gives("a-b a-c b-c", "graph { subgraph cluster { { a -- b } } -- c }");
        gives("a-c b-c", "graph { subgraph s { a } subgraph s { b } -- c }");
    }

    @Test
    void edgesRepeatUnlessTheGraphIsStrictOrAKeyRepeats() {
        gives("a-a a-b a-b", "graph { a -- b -- a -- a }");
        gives("a-a a-b", "STRICT Graph { a -- b -- a -- a -- a }");
        gives("a-b a-b", "graph { a -- b [key=0]; b -- a [key=0]; a -- b [key=1] }");
    }

    @Test
    void aNameIsTheSameHoweverItIsWritten() {
        gives("ab-ab ab-ab", "graph { \"a\" + \"b\" -- <ab>:port:ne; ab:n -- \"a\\\nb\" }");
        gives("-1.5-α C:\\new-say \"hi\"", "graph{α---1.5 \"C:\\new\"--\"say \\\"hi\\\"\"}");
        gives("a\\\\-node", "graph { \"a\\\\\" -- \"node\" }");
    }

    @Test
    void commentsAndAttributesAreNoVertices() {
        gives("a-b / c", """
                # 1 "x.gv"
                /* x -- y */ // z
                graph
                G
                {
                  rankdir = LR; node [shape=box, label=<<b>x -- y</b>>; width=.5][fixedsize]
                  a -- b [label="p -> q // r"]
                }
                graph { c }
                """);
    }

    @Test
    void labelsNameTheVerticesThatAProgramNumbered() {
        gives("p-q", "graph { node_0 [label=p]; node_1 [label=q]; node_0 -- node_1 }");
        gives("p-q", "/* Created by igraph 0.10.2 */ graph { 0 [name=p]; 1 [name=q]; 1 -- 0 }");
        NamedGraph labelled = Read.one("graph { a [label=same]; b [label=same]; c [label=Paris] }");
        assertEquals(OptionalInt.of(2), labelled.vertex("Paris"));
        assertEquals(OptionalInt.empty(), labelled.vertex("same"));
    }

    @Test
    void faultsAreNamedWithTheirLines() {
        refuses("\nstrict digraph G { a -> b }", 2, "directed graph (a DOT digraph)");
        refuses("graph {\n a -- b\n b -> c }", 3, "directed");
        refuses("graph {\n a -- b\n", 2, "needs '}'");
        refuses("graph {\n a -- edge }", 2, "a keyword");
        refuses("graph {\n a -- \"b }\n\n", 2, "never closed");
        refuses("graph {\n a -- 2b }", 2, "would split '2b'");
        refuses("graph {\n a-b -- c }", 2, "'-' only in double quotes");
        refuses("graph " + "{".repeat(5000), 1, "nested");
    }
}
