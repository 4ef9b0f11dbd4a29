package org.whowins.games.geography.answer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.whowins.certificate.LabelledPosition;
import org.whowins.certificate.StrategyChecker;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Position;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.solver.GraphSolver;

/** The winner's answer to everything that the loser can do, as a table of positions with the start in row 0. */
public record Strategy(Graph graph, List<Position> positions, List<Row> rows) {
    /** Beside a byte for each edge, for the certificate. */
    private static final int BYTES_PER_ROW = 400;

    /**
     * @param moves one in a won position, and all in a lost one
     * @param next the row that each leads to
     */
    public record Row(boolean won, List<Move> moves, int[] next) {}

    public static int rowsIn(long bytes, Graph graph) {
        return (int) Math.min(1 << 30, bytes / (BYTES_PER_ROW + graph.edges().size() * 9L / 8));
    }

    /** @throws Undecided past the solver's limits, or {@code mostRows} */
    static Strategy of(Graph graph, GraphSolver solver, Position start, boolean firstPlayerWins, int mostRows) {
        Geography rules = new Geography(graph);
        List<Position> positions = new ArrayList<>(List.of(start));
        Map<Position, Integer> numbers = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        while (rows.size() < positions.size()) {
            Position position = positions.get(rows.size());
            boolean won = firstPlayerWins == (position.used().bitCount() % 2 == 0);
            List<Move> moves = rules.moves(position);
            if (won && moves.size() > 1) {
                // A move into the table as it stands keeps it small.
                moves = moves.stream()
                        .filter(move -> numbers.containsKey(rules.after(position, move)))
                        .findFirst()
                        .or(() -> solver.winningMove(position))
                        .stream()
                        .toList();
            }
            int[] next = moves.stream()
                    .mapToInt(move -> numbers.computeIfAbsent(rules.after(position, move), added -> {
                        positions.add(added);
                        return positions.size() - 1;
                    }))
                    .toArray();
            rows.add(new Row(won, moves, next));
            if (positions.size() > mostRows) {
                throw new Undecided(
                        Undecided.Reason.TOO_LARGE,
                        "the strategy has more than " + Counts.of(mostRows, "position")
                                + ", a limit that follows Java's -Xmx");
            }
        }
        return new Strategy(graph, positions, rows);
    }

    public LabelledPosition[] certificate() {
        LabelledPosition[] table = new LabelledPosition[rows.size()];
        Arrays.setAll(table, row -> {
            Position position = positions.get(row);
            boolean[] used = new boolean[graph.edges().size()];
            for (int edge = 0; edge < used.length; edge++) {
                used[edge] = position.used().testBit(edge);
            }
            return new LabelledPosition(
                    used,
                    position.mover(),
                    position.opponent(),
                    rows.get(row).won,
                    rows.get(row).next.clone());
        });
        return table;
    }

    /** Asks the proved checker. */
    public static boolean isAccepted(Graph graph, int root, boolean firstPlayerWins, LabelledPosition[] certificate) {
        return StrategyChecker.accepts(
                graph.edges().stream().mapToInt(Graph.Edge::a).toArray(),
                graph.edges().stream().mapToInt(Graph.Edge::b).toArray(),
                root,
                firstPlayerWins,
                certificate);
    }
}
