package org.whowins.verify.claims.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.certificate.LabelledPosition;
import org.whowins.certificate.StrategyChecker;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.answer.Strategy;

class LeanTableTest {
    private static final String HEADER = "game\tposition\tcriterion\twinning move\tmoves\n";
    private static final String ROW = "cycle\t(1,1,1)\twin\t(1,1,0)\t(1,1,0) (0,1,1)\n";
    private static final List<JavaRows.Section> JAVA = List.of(new JavaRows.Section(
            "one", "Java", List.of(new TableRow("cycle", "(1,1,1)", "win", "(1,1,0)", "(0,1,1) (1,1,0)"))));

    @Test
    void theTableTellsTheCheckerFromOneThatAnswersOnlyOneMoveOfALostRow() {
        String table = Sources.carried()
                .text(LeanTable.FILE)
                .lines()
                .filter(line -> line.startsWith("wholeGame"))
                .collect(Collectors.joining("\n", HEADER, "\n"));
        assertEquals(Outcome.HELD, compareWith(Strategy::isAccepted, table));
        assertEquals(Outcome.FAILED, compareWith(LeanTableTest::acceptsOneAnswer, table));
    }

    private static Outcome compareWith(WholeGameRows.Checker checker, String table) {
        return LeanTable.compare(table, List.of(new JavaRows.Section("games", "Java", WholeGameRows.all(checker))))
                .outcome();
    }

    private static boolean acceptsOneAnswer(Graph graph, int root, boolean won, LabelledPosition[] table) {
        int[] a = graph.edges().stream().mapToInt(Graph.Edge::a).toArray();
        int[] b = graph.edges().stream().mapToInt(Graph.Edge::b).toArray();
        return Stream.of(table)
                .allMatch(row -> StrategyChecker.justified(a, b, table, row)
                        || !row.won
                                && row.next.length > 0
                                && IntStream.of(row.next).allMatch(link -> table[link].won));
    }

    @Test
    void theOrderOfMovesDoesNotMatter() {
        assertEquals(Outcome.HELD, LeanTable.compare(HEADER + ROW, JAVA).outcome());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cycle\t(1,1,1)\tloss\t(1,1,0)\t(1,1,0) (0,1,1)\n",
                "cycle\t(1,1,1)\twin\t(0,1,1)\t(1,1,0) (0,1,1)\n",
                "cycle\t(1,1,1)\twin\t(1,1,0)\t(1,1,0)\n",
                "cycle\t(1,1,1)\twin\t(1,1,0)\t(1,1,0) (0,1,1) (1,1,1)\n",
                ""
            })
    void aDifferenceInAnyColumnOrAMissingRowNamesThePosition(String row) {
        assertFails(HEADER + row, "first on cycle (1,1,1)");
    }

    @Test
    void aRowThatJavaDoesNotListFails() {
        assertFails(HEADER + ROW + "cycle\t(9)\twin\t(0)\t(0)\n", "first on cycle (9)");
    }

    @Test
    void aDamagedTableFailsWithItsLine() {
        assertFails("", "line 1");
        assertFails(ROW, "line 1");
        assertFails(HEADER + ROW.replace('\t', ' '), "line 2: expected 5 columns");
        assertFails(HEADER + ROW + ROW, "line 3: cycle (1,1,1) is listed twice");
    }

    @Test
    void aMissingTableFails(@TempDir Path empty) {
        assertEquals(Outcome.FAILED, LeanTable.check(new Sources(empty)).outcome());
    }

    private static void assertFails(String table, String reason) {
        Evidence evidence = LeanTable.compare(table, JAVA);
        assertEquals(Outcome.FAILED, evidence.outcome());
        assertTrue(evidence.summary().contains(reason), evidence.summary());
    }
}
