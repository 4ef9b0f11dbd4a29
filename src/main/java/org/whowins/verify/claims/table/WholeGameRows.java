package org.whowins.verify.claims.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.certificate.LabelledPosition;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;

/**
 * What the checker says of a certificate that holds a whole game, and of each small damage to it. A lost row with several moves
 * can spare none of its links, so a checker that answers only some of the moves differs from Lean's here.
 *
 * @param positions all that play reaches, with the start first
 */
record WholeGameRows(Checker checker, Graph graph, int root, List<Geography.Position> positions) {
    /** The proved checker or, in a test, a faulty one. */
    interface Checker {
        boolean accepts(Graph graph, int root, boolean firstPlayerWins, LabelledPosition[] certificate);
    }

    static List<TableRow> all(Checker checker) {
        return MultigraphRows.graphs()
                .flatMap(graph -> MultigraphRows.TOKENS.stream()
                        .map(root -> new WholeGameRows(checker, graph, root, reached(graph, root))))
                .flatMap(WholeGameRows::rows)
                .toList();
    }

    private static List<Geography.Position> reached(Graph graph, int root) {
        Geography rules = new Geography(graph);
        List<Geography.Position> reached = new ArrayList<>(List.of(Geography.Position.start(root)));
        for (int at = 0; at < reached.size(); at++) {
            rules.successors(reached.get(at)).stream()
                    .filter(next -> !reached.contains(next))
                    .forEachOrdered(reached::add);
        }
        return reached;
    }

    private Stream<TableRow> rows() {
        LabelledPosition[] whole = certificate();
        return IntStream.range(0, whole.length).mapToObj(at -> row(whole, at));
    }

    private LabelledPosition[] certificate() {
        Geography rules = new Geography(graph);
        Retrograde<Geography.Position> solver = new Retrograde<>(rules);
        return positions.stream()
                .map(position -> new LabelledPosition(
                        used(position),
                        position.mover(),
                        position.opponent(),
                        solver.wins(position),
                        rules.successors(position).stream()
                                .mapToInt(positions::indexOf)
                                .distinct()
                                .toArray()))
                .toArray(LabelledPosition[]::new);
    }

    private boolean[] used(Geography.Position position) {
        boolean[] used = new boolean[graph.edges().size()];
        for (int edge = 0; edge < used.length; edge++) {
            used[edge] = position.used().testBit(edge);
        }
        return used;
    }

    private TableRow row(LabelledPosition[] whole, int at) {
        boolean won = whole[at].won;
        int[] links = whole[at].next;
        List<String> spared = IntStream.of(links)
                .filter(cut -> acceptsWith(
                        whole,
                        at,
                        won,
                        IntStream.of(links).filter(link -> link != cut).toArray()))
                .mapToObj(this::text)
                .toList();
        return new TableRow(
                "wholeGame",
                MultigraphRows.text(graph) + ":" + MultigraphRows.token(root) + ":" + text(at),
                TableRow.verdict(won) + "," + acceptsWith(whole, at, won, links) + ","
                        + acceptsWith(whole, at, !won, links),
                TableRow.NONE,
                TableRow.set(spared));
    }

    /** Whether the certificate is accepted when one row has this label and these links. */
    private boolean acceptsWith(LabelledPosition[] whole, int at, boolean won, int[] links) {
        LabelledPosition[] changed = whole.clone();
        changed[at] = new LabelledPosition(whole[at].used, whole[at].mover, whole[at].waiter, won, links);
        return checker.accepts(graph, root, changed[0].won, changed);
    }

    private String text(int row) {
        return MultigraphRows.text(graph, positions.get(row));
    }
}
