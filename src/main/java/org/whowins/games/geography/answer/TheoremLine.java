package org.whowins.games.geography.answer;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.theorem.BouquetPosition;
import org.whowins.theorem.BouquetRules;
import org.whowins.theorem.BouquetTheorem;

/** One line of play on a bouquet. The theorem chooses each move in its model, and this makes the same move on the graph's edges. */
final class TheoremLine {
    /** A token's way to the centre, of which so many edges are behind it. */
    private static final class Walk {
        final List<Move> way;
        int done;

        Walk(List<Move> way) {
            this.way = way;
        }

        Move step() {
            return way.get(done++);
        }
    }

    private final List<List<Move>> unopened;
    private final List<Move> line = new ArrayList<>();

    /** The first player's and the second's. */
    private final Walk[] walks = new Walk[2];

    private final boolean firstPlayerWins;
    private BouquetPosition now;

    /** The root lies {@code depth} edges into the petal {@code own}, or at 0 is the centre. */
    TheoremLine(List<List<Move>> petals, int own, int depth) {
        unopened = new ArrayList<>(petals);
        if (depth == 0) {
            now = new BouquetPosition(lengths(petals), 0, 0, false);
            firstPlayerWins = BouquetTheorem.moverWins(now);
            return;
        }
        // The model begins after the first move, when the two tokens are on their two ways to the centre.
        List<Move> petal = unopened.remove(own);
        List<Move> onward = petal.subList(depth, petal.size());
        List<Move> back = reversed(petal.subList(0, depth));
        int[] others = lengths(unopened);
        firstPlayerWins = BouquetCriterion.offCentreWins(others, onward.size(), depth);
        boolean goesOnward =
                !firstPlayerWins || BouquetCriterion.winningWay(others, onward.size(), depth) == onward.size();
        walks[0] = new Walk(goesOnward ? onward : back);
        walks[1] = new Walk(goesOnward ? back : onward);
        line.add(walks[0].step());
        now = BouquetRules.setOff(others, walks[0].way.size(), walks[1].way.size());
    }

    static int[] lengths(List<List<Move>> petals) {
        return petals.stream().mapToInt(List::size).toArray();
    }

    /** Call it once. The first move is made however late it is. */
    Play play(int mostMoves, BooleanSupplier inTime) {
        int move = chosen();
        while (BouquetRules.isLegal(now, move)
                && line.size() < mostMoves
                && (line.isEmpty() || inTime.getAsBoolean())) {
            make(move);
            move = chosen();
        }
        return new Play(firstPlayerWins, line, !BouquetRules.isLegal(now, move));
    }

    /** It is illegal only if the mover has no move at all. */
    private int chosen() {
        if (firstPlayerWins == (line.size() % 2 == 0)) {
            return BouquetTheorem.winningMove(now);
        }
        if (now.headOn || now.x > 0) {
            return BouquetRules.STEP;
        }
        return now.petals.length > 0 ? 0 : BouquetRules.ENTER;
    }

    private void make(int move) {
        int player = line.size() % 2;
        if (move == BouquetRules.ENTER) {
            walks[player] = new Walk(reversed(walks[1 - player].way));
        } else if (move != BouquetRules.STEP) {
            walks[player] = new Walk(unopened.remove(move));
        }
        line.add(walks[player].step());
        now = BouquetRules.play(now, move);
    }

    /** A view, since a copy for each root of a long cycle would take time in the square of its length. */
    private static List<Move> reversed(List<Move> way) {
        return new AbstractList<>() {
            @Override
            public Move get(int index) {
                Move move = way.get(way.size() - 1 - index);
                return new Move(move.edge(), move.to(), move.from());
            }

            @Override
            public int size() {
                return way.size();
            }
        };
    }
}
