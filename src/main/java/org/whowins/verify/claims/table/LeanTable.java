package org.whowins.verify.claims.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whowins.core.model.Counts;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.report.evidence.Table;

/**
 * Ties the Lean theorems to the Java code: on every small position, both give the same moves, the same verdict and the
 * same winning move. That the table is what Lean prints is part of the check of the Lean proofs.
 */
public final class LeanTable {
    public static final String CHECK = "lean-table";
    static final String FILE = "proofs/lean/table.tsv";
    private static final String HEADER = "game\tposition\tcriterion\twinning move\tmoves";
    private static final String ABSENT = "no such position";
    private static final int SHOWN = 10;

    private LeanTable() {}

    public static Evidence check(Sources sources) {
        if (!sources.has(FILE)) {
            return failed(FILE + " is missing. Run 'proofs refresh' where Lean is installed.");
        }
        return compare(sources.text(FILE), JavaRows.parts());
    }

    static Evidence compare(String table, List<JavaRows.Section> parts) {
        Map<String, TableRow> lean = new LinkedHashMap<>();
        List<String> lines = table.lines().toList();
        if (lines.isEmpty() || !lines.get(0).equals(HEADER)) {
            return failed(FILE + ", line 1: not the header that Table.lean prints.");
        }
        for (int index = 1; index < lines.size(); index++) {
            String[] cells = lines.get(index).split("\t", -1);
            if (cells.length != 5) {
                return failed(FILE + ", line " + (index + 1) + ": expected 5 columns, found " + cells.length + ".");
            }
            TableRow row =
                    new TableRow(cells[0], cells[1], cells[2], cells[3], TableRow.set(List.of(cells[4].split(" "))));
            if (lean.put(row.key(), row) != null) {
                return failed(FILE + ", line " + (index + 1) + ": " + row.key() + " is listed twice.");
            }
        }
        return compare(lean, parts);
    }

    private static Evidence compare(Map<String, TableRow> lean, List<JavaRows.Section> parts) {
        Map<String, TableRow> unmatched = new LinkedHashMap<>(lean);
        List<List<String>> differences = new ArrayList<>();
        List<List<String>> compared = new ArrayList<>();
        for (JavaRows.Section part : parts) {
            for (TableRow java : part.rows()) {
                TableRow row = lean.get(java.key());
                unmatched.remove(java.key());
                if (!java.equals(row)) {
                    String inLean = row == null ? ABSENT : row.answers();
                    differences.add(List.of(java.key(), inLean, java.answers() + " (" + part.java() + ")"));
                }
            }
            compared.add(List.of(part.positions(), Counts.of(part.rows().size()), part.java()));
        }
        unmatched.values().forEach(row -> differences.add(List.of(row.key(), row.answers(), ABSENT)));

        Evidence evidence = differences.isEmpty()
                ? Evidence.of(
                        CHECK,
                        Kind.EXHAUSTIVE,
                        Outcome.HELD,
                        "Java's moves, criteria, certificate checks and trees equal Lean's on all "
                                + Counts.of(lean.size()) + " positions of the table.")
                : failed("Java and Lean's table differ, first on "
                                + differences.get(0).get(0) + ". Differences: " + Counts.of(differences.size()) + ".")
                        .with(new Table(
                                "The first differences",
                                List.of("Position", "Lean", "Java"),
                                differences.stream().limit(SHOWN).toList()));
        return evidence.with("positions", lean.size())
                .with("mismatches", differences.size())
                .with(new Table("Compared with Lean", List.of("Positions", "Count", "Java"), compared));
    }

    private static Evidence failed(String reason) {
        return Evidence.of(CHECK, Kind.EXHAUSTIVE, Outcome.FAILED, reason);
    }
}
