package org.whowins.claims;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whowins.claims.statistics.Coverage;
import org.whowins.claims.tree.TreeInvariants;
import org.whowins.criterion.ChangingCycle;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.edits.Edit;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.splay.SplaySequence;

/**
 * Makes a script's edits on the splay tree, on the changing cycle and on a plain list. After each it compares them, and
 * checks the tree's invariants. Where the script has no edits, it tries the ranks that must be refused.
 */
record TreeJudge(Coverage coverage) implements Judge<EditScript> {
    private static final String JUDGE = "a plain list";

    @Override
    public Optional<Disagreement> examine(EditScript script) {
        List<Integer> list = new ArrayList<>(script.start().weights());
        SplaySequence tree = new SplaySequence(script.start().toArray(), list.size());
        ChangingCycle cycle = new ChangingCycle(script.start().toArray(), list.size());
        boolean deleted = false;
        boolean reused = false;
        boolean grew = false;
        Optional<Disagreement> found = (script.edits().isEmpty()
                        ? acceptedBadRank(tree)
                        : Optional.<Disagreement>empty())
                .or(() -> compare(tree, cycle, list));
        for (int done = 0; found.isEmpty() && done < script.edits().size(); done++) {
            Edit edit = script.edits().get(done);
            edit.applyTo(list);
            apply(edit, tree, cycle);
            deleted |= edit.kind() == Edit.Kind.DELETE;
            reused |= deleted && edit.kind() == Edit.Kind.INSERT;
            grew |= list.size() > script.start().length();
            String when = "after edit " + (done + 1) + ", ";
            found = compare(tree, cycle, list).map(fault -> new Disagreement(when + fault.said(), fault.truth()));
        }
        coverage.note("zig", tree.zigs() > 0);
        coverage.note("zig-zig", tree.zigZigs() > 0);
        coverage.note("zig-zag", tree.zigZags() > 0);
        coverage.note("an insertion after a deletion", reused);
        coverage.note("longer than at the start", grew);
        // Reading splays the tree, so the contents are read last.
        return found.or(() -> Disagreement.unlessEqual(
                "the final sequence",
                IntStream.range(0, list.size()).map(tree::get).boxed().toList(),
                list,
                JUDGE));
    }

    private static Optional<Disagreement> acceptedBadRank(SplaySequence tree) {
        for (int rank : new int[] {-1, tree.length()}) {
            int gap = rank < 0 ? rank : rank + 1;
            Optional<Disagreement> found = unlessRefused("get(" + rank + ")", () -> tree.get(rank))
                    .or(() -> unlessRefused("set(" + rank + ", 0)", () -> tree.set(rank, 0)))
                    .or(() -> unlessRefused("remove(" + rank + ")", () -> tree.remove(rank)))
                    .or(() -> unlessRefused("insert(" + gap + ", 0)", () -> tree.insert(gap, 0)));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static Optional<Disagreement> unlessRefused(String call, Runnable action) {
        try {
            action.run();
        } catch (IllegalArgumentException refused) {
            return Optional.empty();
        }
        return Optional.of(new Disagreement(call + " is accepted", "that rank is out of range"));
    }

    private static void apply(Edit edit, SplaySequence tree, ChangingCycle cycle) {
        int rank = edit.rank() - 1;
        switch (edit.kind()) {
            case CHANGE -> {
                tree.set(rank, edit.weight());
                cycle.change(rank, edit.weight());
            }
            case INSERT -> {
                tree.insert(rank, edit.weight());
                cycle.insert(rank, edit.weight());
            }
            case DELETE -> {
                tree.remove(rank);
                cycle.delete(rank);
            }
        }
    }

    private static Optional<Disagreement> compare(SplaySequence tree, ChangingCycle cycle, List<Integer> list) {
        Optional<Disagreement> found = Disagreement.unlessEqual("the length", tree.length(), list.size(), JUDGE)
                .or(() -> Disagreement.unlessEqual("the cycle's length", cycle.length(), list.size(), JUDGE));
        if (found.isEmpty() && !list.isEmpty()) {
            Integer minimum = Collections.min(list);
            found = Disagreement.unlessEqual(
                    "[minimum, first index, last index]",
                    List.of(tree.minimum(), tree.firstMinimum(), tree.lastMinimum()),
                    List.of(minimum, list.indexOf(minimum), list.lastIndexOf(minimum)),
                    JUDGE);
        }
        return found.or(() -> Disagreement.unlessEqual(
                        "'the first player wins'",
                        cycle.firstPlayerWins(),
                        CycleCriterion.firstPlayerWins(new Cycle(list).toArray()),
                        "the criterion on a plain list"))
                .or(() -> TreeInvariants.firstBroken(tree, list)
                        .map(name ->
                                new Disagreement("the tree breaks its invariant " + name, "no edit may break it")));
    }
}
