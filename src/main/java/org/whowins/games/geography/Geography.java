package org.whowins.games.geography;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Rules;

/** Partizan edge geography on one graph: a move takes the mover's own token along an edge that nobody has used. */
public final class Geography implements Rules<Geography.Position> {
    /** Where a token is before its first move of a free start. That move may cross any unused edge, either way. */
    public static final int UNPLACED = -1;

    /** A crossing of the edge with this index in {@link Graph#edges()}. */
    public record Move(int edge, int from, int to) {}

    /**
     * Who wins, and a line of play in which the winner makes only winning moves.
     *
     * @param finished whether the line goes on until the loser has no move; a limit may cut it short, but never before
     *     the first player's winning move
     */
    public record Play(boolean firstPlayerWins, List<Move> line, boolean finished) {
        public Play {
            line = List.copyOf(line);
        }

        public Optional<Move> winningMove() {
            return firstPlayerWins ? Optional.of(line.get(0)) : Optional.empty();
        }
    }

    /**
     * @param used bit {@code i} is set once edge {@code i} has been crossed
     * @param mover where the token of the player to move is
     * @param opponent where the other token is
     */
    public record Position(BigInteger used, int mover, int opponent) {
        /** Both tokens on the root, or, for {@link #UNPLACED}, the free start. */
        public static Position start(int root) {
            return new Position(BigInteger.ZERO, root, root);
        }
    }

    private final Graph graph;
    private final List<List<Integer>> edgesAt = new ArrayList<>();

    public Geography(Graph graph) {
        this.graph = graph;
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            edgesAt.add(new ArrayList<>());
        }
        for (int index = 0; index < graph.edges().size(); index++) {
            Graph.Edge edge = graph.edges().get(index);
            edgesAt.get(edge.a()).add(index);
            if (edge.b() != edge.a()) {
                edgesAt.get(edge.b()).add(index);
            }
        }
    }

    /** The indices of the edges that touch a vertex. A loop is listed once. */
    public List<Integer> edgesAt(int vertex) {
        return Collections.unmodifiableList(edgesAt.get(vertex));
    }

    /** The position after the mover crosses the edge with this index. */
    public Position after(Position position, int index) {
        Graph.Edge edge = graph.edges().get(index);
        if (position.used().testBit(index) || !edge.touches(position.mover())) {
            throw new IllegalArgumentException("cannot cross " + edge + " in " + position);
        }
        return new Position(position.used().setBit(index), position.opponent(), edge.across(position.mover()));
    }

    /** The position after a move, which must be legal. */
    public Position after(Position position, Move move) {
        int from = position.mover() == UNPLACED ? move.from() : position.mover();
        Position next = after(new Position(position.used(), from, position.opponent()), move.edge());
        if (from != move.from() || next.opponent() != move.to()) {
            throw new IllegalArgumentException("cannot make " + move + " in " + position);
        }
        return next;
    }

    /** The legal moves. A loop gives one. */
    public List<Move> moves(Position position) {
        boolean free = position.mover() == UNPLACED;
        List<Move> moves = new ArrayList<>();
        for (int from = free ? 0 : position.mover(); from < (free ? graph.vertices() : position.mover() + 1); from++) {
            for (int index : edgesAt.get(from)) {
                if (!position.used().testBit(index)) {
                    moves.add(new Move(index, from, graph.edges().get(index).across(from)));
                }
            }
        }
        return moves;
    }

    @Override
    public List<Position> successors(Position position) {
        List<Position> next = new ArrayList<>();
        for (Move move : moves(position)) {
            next.add(new Position(position.used().setBit(move.edge()), position.opponent(), move.to()));
        }
        return next;
    }
}
