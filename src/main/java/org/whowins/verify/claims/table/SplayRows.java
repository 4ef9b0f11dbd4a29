package org.whowins.verify.claims.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.splay.Layout;
import org.whowins.splay.SplaySequence;
import org.whowins.splay.TreeView;

/** The running tree's shape and rotations, after each edit that Table.lean makes on the model. */
final class SplayRows {
    private static final int LONG_SCRIPT = 250;

    private final List<TableRow> rows = new ArrayList<>();

    private SplayRows() {}

    static List<TableRow> all() {
        SplayRows made = new SplayRows();
        IntStream.range(0, 130).forEach(length -> made.add("" + length, built(length), 0));
        IntStream.range(0, 7).forEach(length -> made.everyScript(length, List.of(), 2));
        IntStream.of(0, 12, 50, 127).forEach(made::longScript);
        return made.rows;
    }

    private void everyScript(int length, List<Edit> before, int edits) {
        int now = before.stream().reduce(length, (sofar, edit) -> edit.kind().lengthAfter(sofar), Integer::sum);
        for (Edit edit : edits == 0 ? List.<Edit>of() : Scripts.allEdits(now, 0)) {
            List<Edit> script = Stream.concat(before.stream(), Stream.of(edit)).toList();
            SplaySequence tree = built(length);
            before.forEach(earlier -> earlier.applyTo(tree));
            edit(script.stream().map(SplayRows::text).collect(Collectors.joining(",", length + ",", "")), tree, edit);
            everyScript(length, script, edits - 1);
        }
    }

    private void longScript(int length) {
        SplaySequence tree = built(length);
        for (int left = LONG_SCRIPT - 1, x = length; left >= 0; left--, x = (75 * x + 74) % 65_537) {
            Edit edit = Scripts.allEdits(tree.length(), 0).get(x % (3 * tree.length() + 1));
            edit(length + ":" + left + ":" + text(edit), tree, edit);
        }
    }

    private void edit(String name, SplaySequence tree, Edit edit) {
        long before = tree.rotations();
        edit.applyTo(tree);
        add(name, tree, tree.rotations() - before);
    }

    private void add(String name, SplaySequence tree, long rotations) {
        rows.add(new TableRow(
                "splay",
                name,
                Long.toString(rotations),
                TableRow.NONE,
                shape(TreeView.cells(tree), TreeView.root(tree))));
    }

    private static String shape(int[] cells, int node) {
        return node == 0
                ? "."
                : "n" + shape(cells, cells[8 * node + Layout.LEFT]) + shape(cells, cells[8 * node + Layout.RIGHT]);
    }

    private static String text(Edit edit) {
        return "" + "cid".charAt(edit.kind().ordinal()) + (edit.rank() - 1);
    }

    private static SplaySequence built(int length) {
        return new SplaySequence(new int[length], length);
    }
}
