package org.whowins.verify.claims.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.splay.Layout;
import org.whowins.splay.SplaySequence;
import org.whowins.splay.TreeView;

/** The running tree's shape and rotations, after each build and each edit that Table.lean makes on the model. */
final class SplayRows {
    private static final int LONGEST_BUILD = 129;
    private static final int LONGEST_UNDER_EVERY_SCRIPT = 6;
    private static final int SHORT_SCRIPT = 2;
    private static final int LONG_SCRIPT = 250;
    private static final List<Integer> LENGTHS_UNDER_A_LONG_SCRIPT = List.of(0, 12, 50, 127);

    private SplayRows() {}

    static List<TableRow> all() {
        List<TableRow> rows = new ArrayList<>();
        for (int length = 0; length <= LONGEST_BUILD; length++) {
            rows.add(row(Integer.toString(length), built(length), CountedBuild.rotations(length)));
        }
        for (int length = 0; length <= LONGEST_UNDER_EVERY_SCRIPT; length++) {
            rows.addAll(everyScript(length, List.of()));
        }
        LENGTHS_UNDER_A_LONG_SCRIPT.forEach(length -> rows.addAll(longScript(length)));
        return rows;
    }

    /** A row for each short script that goes on from these edits. */
    private static List<TableRow> everyScript(int length, List<Edit> before) {
        if (before.size() == SHORT_SCRIPT) {
            return List.of();
        }
        List<TableRow> rows = new ArrayList<>();
        for (Edit edit : Scripts.allEdits(edited(length, before).length(), 0)) {
            List<Edit> script = Stream.concat(before.stream(), Stream.of(edit)).toList();
            String name = script.stream().map(SplayRows::text).collect(Collectors.joining(",", length + ",", ""));
            rows.add(afterEdit(name, edited(length, before), edit));
            rows.addAll(everyScript(length, script));
        }
        return rows;
    }

    private static List<TableRow> longScript(int length) {
        List<TableRow> rows = new ArrayList<>();
        SplaySequence tree = built(length);
        int pick = length;
        for (int left = LONG_SCRIPT - 1; left >= 0; left--) {
            List<Edit> edits = Scripts.allEdits(tree.length(), 0);
            Edit edit = edits.get(pick % edits.size());
            rows.add(afterEdit(length + ":" + left + ":" + text(edit), tree, edit));
            pick = nextPick(pick);
        }
        return rows;
    }

    /** The pseudo-random numbers of Table.lean. */
    private static int nextPick(int pick) {
        return (75 * pick + 74) % 65_537;
    }

    private static SplaySequence edited(int length, List<Edit> edits) {
        SplaySequence tree = built(length);
        edits.forEach(edit -> edit.applyTo(tree));
        return tree;
    }

    private static TableRow afterEdit(String name, SplaySequence tree, Edit edit) {
        long before = tree.rotations();
        edit.applyTo(tree);
        return row(name, tree, tree.rotations() - before);
    }

    private static TableRow row(String name, SplaySequence tree, long rotations) {
        return new TableRow(
                "splay",
                name,
                Long.toString(rotations),
                TableRow.NONE,
                shape(TreeView.cells(tree), TreeView.root(tree)));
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
