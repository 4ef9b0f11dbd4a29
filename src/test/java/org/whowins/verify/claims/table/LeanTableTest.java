package org.whowins.verify.claims.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;

class LeanTableTest {
    private static final String HEADER = "game\tposition\tcriterion\twinning move\tmoves\n";
    private static final String ROW = "cycle\t(1,1,1)\twin\t(1,1,0)\t(1,1,0) (0,1,1)\n";
    private static final List<JavaRows.Section> JAVA = List.of(new JavaRows.Section(
            "one", "Java", List.of(new TableRow("cycle", "(1,1,1)", "win", "(1,1,0)", "(0,1,1) (1,1,0)"))));

    @Test
    void javaAgreesWithTheCommittedTable() {
        Evidence evidence = LeanTable.check(Sources.carried());
        assertEquals(Outcome.HELD, evidence.outcome(), evidence.toString());
        assertEquals(
                (int) Sources.carried().text(LeanTable.FILE).lines().count() - 1,
                evidence.figures().get("positions"));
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
