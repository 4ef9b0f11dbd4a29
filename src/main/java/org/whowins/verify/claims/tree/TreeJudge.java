package org.whowins.verify.claims.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.whowins.core.shrink.Disagreement;
import org.whowins.criterion.ChangingCycle;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.splay.SplaySequence;
import org.whowins.verify.claims.statistics.Coverage;

/**
 * Makes a script's edits on the splay tree, on the changing cycle and on a plain list. After each it compares them, and
 * checks the tree's invariants. Where the script has no edits, it tries the ranks that must be refused.
 */
public final class TreeJudge {
    private static final String JUDGE = "a plain list";

    private TreeJudge() {}

    public static void examine(EditScript script, Coverage coverage) {
        List<Integer> list = new ArrayList<>(script.start().weights());
        SplaySequence tree = new SplaySequence(script.start().toArray(), list.size());
        ChangingCycle cycle = new ChangingCycle(script.start().toArray(), list.size());
        boolean deleted = false;
        boolean reused = false;
        boolean grew = false;
        if (script.edits().isEmpty()) {
            offerBadRanks(tree);
        }
        compare(tree, cycle, list);
        for (int done = 0; done < script.edits().size(); done++) {
            Edit edit = script.edits().get(done);
            edit.applyTo(list);
            edit.applyTo(tree);
            edit.applyTo(cycle);
            deleted |= edit.kind() == Edit.Kind.DELETE;
            reused |= deleted && edit.kind() == Edit.Kind.INSERT;
            grew |= list.size() > script.start().length();
            compareAfter(done + 1, tree, cycle, list);
        }
        coverage.note("zig", tree.zigs() > 0);
        coverage.note("zig-zig", tree.zigZigs() > 0);
        coverage.note("zig-zag", tree.zigZags() > 0);
        coverage.note("an insertion after a deletion", reused);
        coverage.note("longer than at the start", grew);
        // Reading splays the tree, so the contents are read last.
        Disagreement.unlessEqual(
                "the final sequence",
                IntStream.range(0, list.size()).map(tree::get).boxed().toList(),
                list,
                JUDGE);
    }

    private static void offerBadRanks(SplaySequence tree) {
        for (int rank : new int[] {-1, tree.length()}) {
            int gap = rank < 0 ? rank : rank + 1;
            requireRefusal("get(" + rank + ")", () -> tree.get(rank));
            requireRefusal("set(" + rank + ", 0)", () -> tree.set(rank, 0));
            requireRefusal("remove(" + rank + ")", () -> tree.remove(rank));
            requireRefusal("insert(" + gap + ", 0)", () -> tree.insert(gap, 0));
        }
    }

    private static void requireRefusal(String call, Runnable action) {
        try {
            action.run();
        } catch (IllegalArgumentException refused) {
            return;
        }
        throw new Disagreement(call + " is accepted", "that rank is out of range");
    }

    /** Words the edit's number only on a failure, since there are millions of comparisons. */
    private static void compareAfter(int edits, SplaySequence tree, ChangingCycle cycle, List<Integer> list) {
        try {
            compare(tree, cycle, list);
        } catch (Disagreement wrong) {
            throw new Disagreement("after edit " + edits + ", " + wrong.said(), wrong.truth());
        }
    }

    private static void compare(SplaySequence tree, ChangingCycle cycle, List<Integer> list) {
        Disagreement.unlessEqual("the length", tree.length(), list.size(), JUDGE);
        Disagreement.unlessEqual("the cycle's length", cycle.length(), list.size(), JUDGE);
        if (!list.isEmpty()) {
            Integer minimum = Collections.min(list);
            Disagreement.unlessEqual(
                    "[minimum, first index, last index]",
                    List.of(tree.minimum(), tree.firstMinimum(), tree.lastMinimum()),
                    List.of(minimum, list.indexOf(minimum), list.lastIndexOf(minimum)),
                    JUDGE);
        }
        Disagreement.unlessEqual(
                "'the first player wins'",
                cycle.firstPlayerWins(),
                CycleCriterion.firstPlayerWins(new Cycle(list).toArray()),
                "the criterion on a plain list");
        TreeInvariants.firstBroken(tree, list).ifPresent(name -> {
            throw new Disagreement("the tree breaks its invariant " + name, "no edit may break it");
        });
    }
}
