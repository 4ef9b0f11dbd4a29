package org.whowins.tools.graph.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.cli.GameFiles;
import org.whowins.cli.Run;

/** A path 1-2-3 beside the lone vertex 4 in each format, and the same file with a fault. */
class FieldFormatsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "g.gml | | graph [ directed 0 node [ id 1 ] node [ id 2 ] node [ id 3 ] node [ id 4 ] edge [ source 1 target 2 ] edge [ source 2 target 3 ] ] | directed 0 | directed 1 | directed",
                "g.gexf | | <gexf><graph defaultedgetype='undirected'><nodes><node id='1'/><node id='2'/><node id='3'/><node id='4'/></nodes><edges><edge id='a' source='1' target='2'/><edge id='b' source='2' target='3'/></edges></graph></gexf> | undirected | directed | directed",
                "g.net | | *Vertices 4~*Edges~1 2~2 3 | *Edges | *Arcs | directed",
                "g.col | | c a path~p edge 4 2~e 1 2~e 2 3 | e 2 3 | e 2 5 | line 4",
                "g.mtx | | %MatrixMarket matrix coordinate pattern symmetric~4 4 2~2 1~3 2 | symmetric | general | directed",
                "g.metis | | 4 2~2~1 3~2~ | 1 3 | 1 4 | line",
                "g.sif | | 1 pp 2~2 pp 3~4 | 2 pp 3 | 2 pp | line 2",
                "g.json | | {\"directed\":false,\"nodes\":[{\"id\":1},{\"id\":2},{\"id\":3},{\"id\":4}],\"edges\":[{\"source\":1,\"target\":2},{\"source\":2,\"target\":3}]} | false | true | directed",
                "g.txt | --format=matrix | 0 1 0 0~1 0 1 0~0 1 0 0~0 0 0 0 | 1 0 1 0 | 0 0 1 0 | directed",
                "g.txt | --format=contest | 4 2~1 2~2 3 | 4 2 | 4 3 | edges",
                "g.csv | --columns=x,y | Start,End,x,y~1990,1991,1,2~1992,1993,2,3~,,4, | x,y | x,z | the columns x and y"
            })
    void aFileIsReadAsWhatItIsOrRefused(
            String name, String option, String text, String part, String fault, String cause) {
        JsonNode graph = read(name, option, text).json();
        assertEquals(
                List.of(4, 2, 2),
                List.of(
                        graph.get("vertices").asInt(),
                        graph.get("edges").asInt(),
                        graph.get("winningRoots").size()));
        Run refused = read(name, option, text.replace(part, fault));
        assertEquals(2, refused.exit(), refused.out());
        assertTrue(refused.err().contains(cause), refused.err());
    }

    private Run read(String name, String option, String text) {
        return Run.of(
                "graph",
                GameFiles.text(folder, name, text.replace("~", "\r\n") + "\r\n"),
                "--all-roots",
                "--json",
                option == null ? "--threads=1" : option);
    }
}
