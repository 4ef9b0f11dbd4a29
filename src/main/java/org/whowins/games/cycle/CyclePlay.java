package org.whowins.games.cycle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Players;
import org.whowins.criterion.Crossing;
import org.whowins.criterion.CycleCriterion;
import org.whowins.criterion.Minimum;
import org.whowins.theorem.CycleRules;

/** How the criterion plays a cycle. The winner makes the proved winning moves, and the loser any legal ones. */
public final class CyclePlay {
    private static final int MOST_EDGES_SHOWN = 16;

    private CyclePlay() {}

    public static Cycle.Move winningMove(Cycle won) {
        Crossing crossing = CycleCriterion.winningMove(won.toArray());
        return new Cycle.Move(crossing.clockwise, crossing.reduceTo);
    }

    /** Why the position is won or lost, in the terms of the criterion. */
    public static String reason(Cycle cycle) {
        int length = cycle.length();
        if (length == 0) {
            return "There is no edge, so there is no move.";
        }
        Minimum minimum = Minimum.of(cycle.toArray());
        int before = minimum.first;
        int after = length - 1 - minimum.last;
        String facts = "The least weight is " + minimum.weight + ", with L = " + before
                + " edges before its first occurrence and R = " + after + " after its last. ";
        if (minimum.weight > 0 && length % 2 == 1) {
            return "The number of edges, " + length
                    + ", is odd, and none has weight 0. Lowering one to 0 forces the token round the cycle, and the opponent runs out of edges first.";
        }
        if (before % 2 == 1 || after % 2 == 1) {
            return facts + (before % 2 == 1 ? "L" : "R") + " is odd, so lowering the next edge on that side to "
                    + minimum.weight + " leaves both even.";
        }
        return facts + "Both are even" + (minimum.weight > 0 ? ", and so is the number of edges" : "")
                + ", so any move leaves one of them odd for the opponent.";
    }

    public static List<String> line(Cycle start) {
        List<String> moves = new ArrayList<>();
        Cycle now = start;
        Optional<Cycle.Move> move = best(now);
        for (; move.isPresent() && moves.size() < Players.MOST_MOVES; move = best(now)) {
            now = now.after(move.get());
            moves.add("crosses " + move.get().direction() + " and lowers the edge to "
                    + move.get().reduceTo() + (now.length() <= MOST_EDGES_SHOWN ? ", leaving " + now : ""));
        }
        return Players.line(moves, move.isEmpty(), CycleCriterion.firstPlayerWins(start.toArray()));
    }

    private static Optional<Cycle.Move> best(Cycle now) {
        if (CycleCriterion.firstPlayerWins(now.toArray())) {
            return Optional.of(winningMove(now));
        }
        if (now.allows(new Cycle.Move(true, 0))) {
            return Optional.of(new Cycle.Move(true, now.weights().get(0) / 2));
        }
        return Optional.of(new Cycle.Move(false, 0)).filter(now::allows);
    }

    /** The moves that the theorem speaks of. Its relation is offered every weight from -1 to one above the greatest. */
    public static List<Cycle> provedSuccessors(Cycle cycle) {
        int[] weights = cycle.toArray();
        return Stream.of(true, false)
                .flatMap(clockwise -> IntStream.rangeClosed(
                                -1, IntStream.of(weights).max().orElse(0) + 1)
                        .filter(reduceTo -> CycleRules.isLegal(weights, clockwise, reduceTo))
                        .mapToObj(reduceTo -> Cycle.of(CycleRules.play(weights, clockwise, reduceTo))))
                .toList();
    }
}
