package org.whowins.tools.graph.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.whowins.tools.graph.format.Read.gives;
import static org.whowins.tools.graph.format.Read.refuses;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class EdgeListReaderTest {
    @Test
    void aTriangleReadsTheSameHoweverItIsTypedOrSaved() {
        for (String text : List.of(
                "# a triangle\na b\n\n  b   c # the second\r\n% c\nc\ta",
                "a b {'weight': 4, 'name': 'x; y'}\nb c {}\nc a {}\n",
                "a,b,{'weight': 4, 'k': 1}\nb,c,{}\nc,a,{}\n",
                "a b 1,5\nb c 2,5\nc a -1,0\n",
                "a -- b;\nb -- c;\nc - a\n",
                "a, b\rb, c # the second\rc, a\r",
                "a|b\nb|c\nc|a\n",
                "source target colour\na b red\nb c red\nc a blue\n",
                "sep=;\n\"a\";\"b\";1,5\nb;c;2\nc;a;3\n;;\n",
                "Our roads, 2020\n\n,Weight,To,From\n0,1,a,b\n1,1,b,c\n2,\"1,000\",c,a\n",
                "Source,Target,Type,Label\na,b,Undirected,\"two\nlines\"\nb,c,Undirected,\nSource,Target,Type,Label\nc,a\n",
                "Vertex 1\tVertex 2\na\tb\nb\tc\nc\ta\n",
                "Von;Nach;Gewicht\na;b;1\nb;c;2\nc;a;3\n",
                "a b,\nb c,\nc a\n",
                "a b 2\nb c\nc a\n",
                "a,b // the first\nb,c\nc,a\n",
                "\ta\tb\n\tb\tc\n\tc\ta\n",
                ",,a,b\n,,b,c\n,,c,a\n",
                "| from | to |\n|---|:--|\n| a | b |\n| b | c |\n| c | a |\n",
                "Person 1,Person 2\na,b\nb,c\nc,a\n",
                "id,u,v\n1,a,b\n2,b,c\n3,c,a\n",
                "\"\",\"V1\",\"V2\"\n\"1\",a,b\n\"2\",b,c\n\"3\",c,a\n",
                "```csv\nu,v\na,b\nb,c\nc,a\n```\n")) {
            gives("a-b a-c b-c", text);
        }
    }

    @Test
    void everyEncodingGivesTheSameNames() {
        String text = "Source;Target\r\nZoë;Bo\u00A0B\r\nBo B;\"€; \"\"x\"\"\"\r\n";
        for (byte[] bytes : List.of(
                ("\uFEFF" + text).getBytes(StandardCharsets.UTF_8),
                text.replace("ë", "e\u0308").getBytes(StandardCharsets.UTF_8),
                text.getBytes(StandardCharsets.UTF_16),
                text.getBytes(StandardCharsets.UTF_16LE),
                text.getBytes(Charset.forName("windows-1252")))) {
            assertEquals(
                    "Bo B-Zoë Bo B-€; \"x\"",
                    Read.words(Read.all(bytes, Repeats.ASK).get(0)));
        }
    }

    @Test
    void namesMayLookLikeHeadersCommentsOrOtherFormats() {
        gives("u-v u-w v-w", "u,v\nv,w\nw,u\n");
        gives("a-source source-target", "source target\nsource a\n");
        gives("C#-New York", "\"New York\" C#\n");
        gives("(0, 0)-(0, 1)", "(0, 0) (0, 1) {}\n");
        gives("node1-node2 node3-node4", "node1 node2\nnode3 node4\n");
        gives("a-b u-v", "u,v,5\na,b,6\n");
        gives("1-2 1-3 2-3", "1 2 3\n2 3 4\n3 1 5\n");
        gives("0 0-0 1 0 1-1 1", "0 0\t0 1\n0 1\t1 1\n");
        gives("a-graph", "graph a\n");
        gives("a-a b-c d", "a a\nb c\nd\n");
    }

    @Test
    void aRepeatedPairIsKeptOrMergedOnlyOnRequest() {
        String text = "a b\nb c\nb a\n";
        refuses(text, 3, "on line 1 already, and a second edge changes the game; say --repeats");
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        assertEquals("a-b a-b b-c", Read.words(Read.all(bytes, Repeats.KEEP).get(0)));
        assertEquals("a-b b-c", Read.words(Read.all(bytes, Repeats.MERGE).get(0)));
    }

    @Test
    void whatIsTakenForGrantedGetsANote() {
        assertEquals(List.of(), Read.one("a b\nb c\n").notes());
        assertEquals(
                List.of(
                        "read as an edge list, parted by ',', with the ends in columns 1 and 2; skipped line 1, 'Source, Target', as the header"),
                Read.one("Source,Target\na,b\n").notes());
        assertEquals(
                List.of("line 2: 'c' is read as a vertex, not an edge"),
                Read.one("a b\nc\n").notes());
        assertEquals(
                List.of("line 2: 'Bo' and 'BO' are read as two vertices"),
                Read.one("a Bo\na BO\n").notes());
        for (String doubtful :
                List.of("Von;Nach\na;b\nb;c\n", "name,friend\na,b\n", "0,1\na,b\nb,c\n", "a,b\na,b #too\n")) {
            assertEquals(1, Read.one(doubtful).notes().size(), doubtful);
        }
    }

    @Test
    void whatMayMeanAnotherGraphIsRefused() {
        refuses("3 3\n1 2\n2 3\n3 1\n", 1, "--format contest");
        refuses("0 1 1\n1 0 1\n1 1 0\n", 1, "adjacency matrix");
        refuses("0 1 2\n1 2\n2\n", 2, "adjacency list");
        refuses("a b\nNew York Boston\n", 2, "double quotes");
        refuses("a,b\nb,c\nBo B\n", 3, "lacks the separator");
        refuses("1,2\n2.0,3\n", 2, "'2' and '2.0' are the same number");
        refuses("a,b\n#N/A,c\n", 2, "spreadsheet's error");
        gives("#1-a #1-b", "a,#1\n#1,b\n");
        refuses("(0, 1),\n(1, 2),\n(2, 0)\n", 1, "brackets");
        gives("5-6 6-7", "\"from\" \"to\"\n\"1\" 5 6\n\"2\" 6 7\n");
        refuses("a,b\n,c\n", 2, "empty cell");
        refuses("Source,Target,Weight\nAl,Bo\0,1.5\nBo,Cy,2\n", 2, "binary");
        refuses("a,b\n\"c,d\ne,f\n", 2, "double quote");
        refuses("Source,Weight\na,1\n", 1, "no column for the other end");
        refuses("Source,Target\n", 1, "no edge");
    }

    @Test
    void noVertexIsDroppedAsIfItWereAWeight() {
        refuses("0: 1 3\n1: 0 2\n2: 1 3\n3: 0 2\n", 1, "adjacency list");
        refuses("0 1 3\n1 0 2\n2 1 3\n3 0 2\n", 1, "adjacency list");
        refuses("a: b, c\nb: a, c\n", 1, "adjacency list");
        refuses("a,b,c\n0,1,1\n1,0,1\n1,1,0\n", 2, "adjacency matrix");
        for (String joined : List.of("1 2 2 3 3 1", "[0-1, 0-2, 1-2]", "a-b b-c", "1,2;2,3", "1 2\t5\n2 3\t6")) {
            refuses(joined + "\n", 1, "several edges");
        }
        refuses("a\tpp\tb\nb\tpp\tc\n", 1, "--format sif");
        refuses("id,a,b\n1,10,11\n2,11,12\n", 1, "where the ends are");
        gives("a-b b-c", "source\tkind\ttarget\na\tpp\tb\nb\tpp\tc\n");
    }

    @Test
    void directedGraphsAndOtherFormatsAreRefusedByName() {
        refuses("a -> b\n", 1, "directed");
        refuses("# Directed graph: roads.txt\n1\t2\n", 1, "directed");
        refuses("% asym unweighted\n1 2\n", 1, "directed");
        refuses("Source,Target,Type\na,b,Undirected\nb,c,Directed\n", 3, "directed");

        refuses("[(0, 1, None), (1, 2, None)]\n", 0, "Python");
    }
}
