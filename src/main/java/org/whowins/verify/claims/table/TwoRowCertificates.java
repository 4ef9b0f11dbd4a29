package org.whowins.verify.claims.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whowins.certificate.LabelledPosition;
import org.whowins.certificate.StrategyChecker;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.answer.Strategy;

/** What the checker says of every table of the start and one more row, on an edge, a loop and a path. Most are nonsense. */
final class TwoRowCertificates {
    private static final List<Graph> GRAPHS = List.of(
            new Graph(3, List.of(new Graph.Edge(0, 1))),
            new Graph(3, List.of(new Graph.Edge(0, 0))),
            new Graph(3, List.of(new Graph.Edge(0, 1), new Graph.Edge(2, 1))));

    /** How Table.lean writes a token that is not yet placed. */
    private static final int NOWHERE = 3;

    private static final int[] PLACES = {0, 1, NOWHERE};

    /** What a table can say either way, in the order of Table.lean. */
    private enum Choice {
        CLAIMED_WON,
        FIRST_WON,
        LINKED,
        SECOND_WON,
        EDGE_USED
    }

    private TwoRowCertificates() {}

    static List<TableRow> all() {
        List<TableRow> rows = new ArrayList<>();
        for (int graph = 0; graph < GRAPHS.size(); graph++) {
            for (int[] picks : JavaRows.words(0, PLACES.length - 1, 3).toList()) {
                int[] places = IntStream.of(picks).map(pick -> PLACES[pick]).toArray();
                for (int[] bits : JavaRows.words(0, 1, Choice.values().length).toList()) {
                    boolean accepted = accepts(GRAPHS.get(graph), places, choice -> bits[choice.ordinal()] == 1);
                    String name = graph + ":" + JavaRows.commas(places) + ":" + JavaRows.commas(bits);
                    rows.add(new TableRow("certificate", name, String.valueOf(accepted), TableRow.NONE, TableRow.NONE));
                }
            }
        }
        return rows;
    }

    /** @param places the root, and the second row's mover and waiter */
    private static boolean accepts(Graph graph, int[] places, Predicate<Choice> says) {
        int root = token(places[0]);
        boolean[] unused = new boolean[graph.edges().size()];
        boolean[] used = unused.clone();
        used[0] = says.test(Choice.EDGE_USED);
        int[] links = says.test(Choice.LINKED) ? new int[] {1} : new int[0];
        LabelledPosition[] table = {
            new LabelledPosition(unused, root, root, says.test(Choice.FIRST_WON), links),
            new LabelledPosition(used, token(places[1]), token(places[2]), says.test(Choice.SECOND_WON), new int[0])
        };
        return Strategy.isAccepted(graph, root, says.test(Choice.CLAIMED_WON), table);
    }

    private static int token(int place) {
        return place == NOWHERE ? StrategyChecker.UNPLACED : place;
    }
}
