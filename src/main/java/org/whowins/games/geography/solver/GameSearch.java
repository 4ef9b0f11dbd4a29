package org.whowins.games.geography.solver;

import static org.whowins.games.geography.Geography.UNPLACED;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.whowins.core.model.Undecided;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Geography.Position;
import org.whowins.games.geography.Graph;

/**
 * The depth-first search of one graph. A forced move costs no more than making it. At a choice the position is cut down
 * to the edges that the tokens can reach, so that positions which differ only elsewhere share a memo entry. After a {@link Undecided} the board is left in mid-play, and only {@link #afresh} may be called.
 */
final class GameSearch {
    private final Graph graph;
    private final Board board;
    private final Frames frames;
    private final Memo memo;
    private final Trails trails;
    private final Visits visits;
    private final long memoBytes;
    private final Shapes shapes;
    private final ShapeSearch small;
    private final SubgraphSearch whole;

    /** Set when a limit cut a line short, which leaves the board in mid-play too. */
    boolean spoiled;

    private record Step(int from, int exit) {}

    /** @param shapes for a small simple graph once both tokens are on it; null to do without */
    GameSearch(Graph graph, Visits visits, long memoBytes, Shapes shapes) {
        this(graph, visits, memoBytes, shapes, new Memo((graph.edges().size() + Long.SIZE - 1) / Long.SIZE, memoBytes));
    }

    private GameSearch(Graph graph, Visits visits, long memoBytes, Shapes shapes, Memo memo) {
        this.graph = graph;
        this.visits = visits;
        this.memoBytes = memoBytes;
        this.shapes = shapes;
        this.memo = memo;
        board = Board.of(graph);
        boolean fits =
                board instanceof MaskBoard masks && masks.isSimple() && board.vertices <= AdjacencyMatrix.MOST_VERTICES;
        small = fits && shapes != null ? new ShapeSearch(shapes, visits, board) : null;
        whole = small != null && board.vertices <= SubgraphSearch.VERTICES
                ? new SubgraphSearch(shapes.subgraphs)
                : null;
        frames = new Frames(board, memoBytes);
        trails = new Trails(board, frames, memo, visits);
    }

    /** The same search with every edge free, and with what it has learnt. */
    GameSearch afresh() {
        return new GameSearch(graph, visits, memoBytes, shapes, memo);
    }

    /** A winning move in the middle of a game; empty in a lost position. */
    Optional<Move> winningMove(Position position) {
        visits.count(board.edges);
        List<Step> taken = new ArrayList<>();
        for (int edge = 0; edge < board.edges; edge++) {
            if (position.used().testBit(edge)) {
                int from = graph.edges().get(edge).a();
                taken.add(new Step(from, exit(from, graph.edges().get(edge).b(), board::isFree)));
                board.take(from, taken.get(taken.size() - 1).exit);
            }
        }
        Step step = winningStep(position.mover(), position.opponent());
        taken.forEach(made -> board.putBack(made.from, made.exit));
        // The board takes parallel edges in its own order, which need not be the game's.
        return Optional.ofNullable(step)
                .map(found -> move(new Step(
                        found.from,
                        exit(
                                found.from,
                                board.farEnd[found.exit],
                                exit -> !position.used().testBit(board.edgeOf[exit])))));
    }

    private int exit(int from, int to, IntPredicate free) {
        int exit = board.firstExit[from];
        while (board.farEnd[exit] != to || !free.test(exit)) {
            exit++;
        }
        return exit;
    }

    /**
     * Solves the start and plays on from it. The loser takes the move that the search would try first.
     *
     * @param first the first player's vertex, or {@code UNPLACED} for the free start; likewise the second's
     * @param mostMoves where the line is cut off; at least 1
     */
    Play play(int first, int second, int mostMoves) {
        Step step = winningStep(first, second);
        boolean firstPlayerWins = step != null;
        List<Step> line = new ArrayList<>();
        int mover = first;
        int rival = second;
        try {
            step = firstPlayerWins ? step : firstOf(steps(mover, rival));
            while (step != null && line.size() < mostMoves) {
                board.take(step.from, step.exit);
                line.add(step);
                mover = rival;
                rival = board.farEnd[step.exit];
                List<Step> steps = steps(mover, rival);
                boolean winnerMoves = firstPlayerWins == (line.size() % 2 == 0);
                boolean choiceMatters = winnerMoves && line.size() < mostMoves && steps.size() > 1;
                step = choiceMatters ? winningOf(steps, rival) : firstOf(steps);
            }
        } catch (Undecided limit) {
            spoiled = true;
            return new Play(firstPlayerWins, moves(line), false);
        }
        line.forEach(made -> board.putBack(made.from, made.exit));
        return new Play(firstPlayerWins, moves(line), step == null);
    }

    private List<Move> moves(List<Step> line) {
        List<Move> moves = new ArrayList<>();
        for (Step step : line) {
            moves.add(move(step));
        }
        return moves;
    }

    private Move move(Step step) {
        return new Move(board.edgeOf[step.exit], step.from, board.farEnd[step.exit]);
    }

    /** Null if there is no move. */
    private static Step firstOf(List<Step> steps) {
        return steps.isEmpty() ? null : steps.get(0);
    }

    /** Null in a lost position. */
    private Step winningStep(int mover, int rival) {
        return winningOf(steps(mover, rival), rival);
    }

    private Step winningOf(List<Step> steps, int rival) {
        for (Step step : steps) {
            if (winsBy(step.from, step.exit, rival)) {
                return step;
            }
        }
        return null;
    }

    private List<Step> steps(int mover, int rival) {
        List<Step> steps = new ArrayList<>();
        if (mover == UNPLACED) {
            visits.count(board.edges);
            for (int from = 0; from < board.vertices; from++) {
                addSteps(from, rival == UNPLACED ? from : rival, steps);
            }
            steps.sort(Comparator.comparingInt(step -> -board.degree[board.farEnd[step.exit]]));
        } else {
            addSteps(mover, rival, steps);
        }
        return steps;
    }

    private void addSteps(int from, int rival, List<Step> steps) {
        int base = frames.top;
        frames.pushExits(from, rival);
        for (int index = base; index < frames.top; index++) {
            steps.add(new Step(from, frames.exit(index)));
        }
        frames.top = base;
    }

    private boolean winsBy(int from, int exit, int rival) {
        board.take(from, exit);
        boolean rivalWins = rival == UNPLACED ? winsUnplaced(board.farEnd[exit]) : wins(rival, board.farEnd[exit]);
        board.putBack(from, exit);
        return !rivalWins;
    }

    /** Taking the last edge at the rival's vertex wins at once, and spares a look at every other. */
    private boolean winsUnplaced(int rival) {
        return board.degree[rival] == 1 || winningStep(UNPLACED, rival) != null;
    }

    /** Whether the player to move wins, with both tokens on the board. */
    boolean wins(int mover, int rival) {
        int known = whole == null ? Memo.UNKNOWN : whole.wins((MaskBoard) board, mover, rival);
        if (known != Memo.UNKNOWN) {
            return known == 1;
        }
        if (small != null) {
            return small.wins((MaskBoard) board, mover, rival);
        }
        if (board.degree[mover] == 0 || board.degree[rival] == 0) {
            return board.degree[mover] > 0;
        }
        if (board.degree[mover] == 1) {
            visits.count(1);
            return winsBy(mover, board.anyExit(mover), rival);
        }
        visits.count(board.edges);
        int base = frames.top;
        boolean wins = frames.pushReach(mover, rival) ? choose(mover, rival, base) : trails.outlasts(mover, rival);
        frames.top = base;
        return wins;
    }

    private boolean choose(int mover, int rival, int set) {
        long question = Memo.question(true, mover, rival);
        int known = memo.get(question, frames.words, set);
        if (known != Memo.UNKNOWN) {
            return known == 1;
        }
        int index = frames.top;
        frames.pushExits(mover, rival);
        boolean wins = false;
        for (int end = frames.top; index < end && !wins; index++) {
            wins = winsBy(mover, frames.exit(index), rival);
        }
        memo.put(question, frames.words, set, wins);
        return wins;
    }
}
