package org.whowins.verify.claims.table;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CyclePlay;
import org.whowins.games.cycle.Cycles;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.answer.Strategy;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.theorem.BouquetPosition;
import org.whowins.theorem.BouquetRules;

/**
 * The table as the Java code would fill it in. The positions are listed here and not read from the table, so that a
 * row that Lean left out is noticed. The bounds are those of Table.lean.
 */
final class JavaRows {
    private static final int MAX_DISTANCE = 6;
    private static final int VERTICES = 4;
    private static final List<Graph.Edge> PAIRS = IntStream.range(0, VERTICES)
            .boxed()
            .flatMap(a -> IntStream.range(a + 1, VERTICES).mapToObj(b -> new Graph.Edge(a, b)))
            .toList();

    /** Some positions, and one piece of Java's answers on them. */
    record Section(String positions, String java, List<TableRow> rows) {}

    private JavaRows() {}

    static List<Section> parts() {
        String cycles = "cycles of up to 6 edges, weights 0 to 3";
        return List.of(
                new Section(cycles, "Cycle, CycleCriterion", cycles(Cycle::successors)),
                new Section(cycles, "theorem.CycleRules, CycleCriterion", cycles(CyclePlay::provedSuccessors)),
                new Section(
                        "bouquets of up to 5 cycles, lengths 3 to 9",
                        "BouquetCriterion",
                        multisets(3, 9, 5).map(JavaRows::bouquet).toList()),
                new Section(
                        "model positions with up to 3 petals, lengths 1 to 6, distances 0 to 6",
                        "theorem.BouquetRules, BouquetCriterion",
                        modelPositions().map(JavaRows::model).toList()),
                new Section(
                        "states of every simple graph on 4 vertices",
                        "Geography",
                        words(0, 2, PAIRS.size()).flatMap(JavaRows::states).toList()),
                new Section(
                        "roots off the centre, with up to 3 other cycles",
                        "BouquetCriterion",
                        multisets(3, 7, 3)
                                .flatMap(petals -> words(1, 6, 2).map(ways -> offCentre(petals, ways)))
                                .toList()),
                new Section(
                        "shape and rotations of the splay tree: builds to 129 nodes, 2 edits on up to 6, and 1,000 edits on more",
                        "SplaySequence",
                        SplayRows.all()),
                new Section(
                        "certificates of two rows on an edge, a loop and a path",
                        "StrategyChecker",
                        TwoRowCertificates.all()),
                new Section(
                        "states of graphs of up to 3 edges, with loops, parallel edges and tokens not yet placed",
                        "Geography",
                        MultigraphRows.all()),
                new Section(
                        "rows of the whole game's certificate on those graphs, each with its label turned and each link cut",
                        "StrategyChecker",
                        WholeGameRows.all(Strategy::isAccepted)));
    }

    private static List<TableRow> cycles(Function<Cycle, List<Cycle>> successors) {
        return Cycles.all(0, 6, 3)
                .map(cycle -> {
                    int[] weights = cycle.toArray();
                    boolean wins = CycleCriterion.firstPlayerWins(weights);
                    String best = wins ? after(cycle, CyclePlay.winningMove(cycle)) : TableRow.NONE;
                    List<String> moves = successors.apply(cycle).stream()
                            .map(Cycle::toString)
                            .toList();
                    return new TableRow("cycle", cycle.toString(), TableRow.verdict(wins), best, TableRow.set(moves));
                })
                .toList();
    }

    private static String after(Cycle cycle, Cycle.Move move) {
        return cycle.allows(move) ? cycle.after(move).toString() : "illegal: " + move;
    }

    private static TableRow bouquet(int[] lengths) {
        boolean wins = BouquetCriterion.firstPlayerWins(lengths);
        String opened = wins ? String.valueOf(lengths[BouquetCriterion.winningOpening(lengths)]) : TableRow.NONE;
        return new TableRow("bouquet", Bouquet.of(lengths).toString(), TableRow.verdict(wins), opened, TableRow.NONE);
    }

    private static Stream<BouquetPosition> modelPositions() {
        return Stream.concat(
                words(0, MAX_DISTANCE, 1).map(between -> new BouquetPosition(new int[0], between[0], 0, true)),
                multisets(1, 6, 3)
                        .flatMap(petals ->
                                words(0, MAX_DISTANCE, 2).map(xy -> new BouquetPosition(petals, xy[0], xy[1], false))));
    }

    private static TableRow model(BouquetPosition p) {
        boolean wins = p.headOn ? BouquetCriterion.headOnWins(p.x) : BouquetCriterion.raceWins(p.petals, p.x, p.y);
        boolean atOdds = !p.headOn && p.x == 0 && BouquetCriterion.defenseWins(p.petals, p.y) != wins;
        List<String> moves = IntStream.rangeClosed(BouquetRules.ENTER - 1, p.petals.length)
                .filter(move -> BouquetRules.isLegal(p, move))
                .mapToObj(move -> text(BouquetRules.play(p, move)))
                .toList();
        String verdict = atOdds ? "defense and race disagree" : TableRow.verdict(wins);
        return new TableRow("model", text(p), verdict, TableRow.NONE, TableRow.set(moves));
    }

    private static String text(BouquetPosition p) {
        return p.headOn ? "headOn:" + p.x : Bouquet.of(p.petals) + ":" + p.x + ":" + p.y;
    }

    /** Each pair of vertices has a mark: 0 for no edge, 1 for a free edge, 2 for a used one. */
    private static Stream<TableRow> states(int[] marks) {
        List<Graph.Edge> edges = new ArrayList<>();
        BigInteger used = BigInteger.ZERO;
        for (int pair = 0; pair < marks.length; pair++) {
            if (marks[pair] == 2) {
                used = used.setBit(edges.size());
            }
            if (marks[pair] > 0) {
                edges.add(PAIRS.get(pair));
            }
        }
        Geography rules = new Geography(new Graph(VERTICES, edges));
        List<TableRow> rows = new ArrayList<>();
        for (int[] tokens : words(0, VERTICES - 1, 2).toList()) {
            Geography.Position state = new Geography.Position(used, tokens[0], tokens[1]);
            List<String> moves = rules.successors(state).stream()
                    .map(next -> text(edges, next))
                    .toList();
            rows.add(new TableRow("graph", text(edges, state), TableRow.NONE, TableRow.NONE, TableRow.set(moves)));
        }
        return rows.stream();
    }

    private static String text(List<Graph.Edge> edges, Geography.Position state) {
        String marks = PAIRS.stream()
                .map(edges::indexOf)
                .map(index -> index < 0 ? "0" : state.used().testBit(index) ? "2" : "1")
                .collect(Collectors.joining());
        return marks + ":" + state.mover() + ":" + state.opponent();
    }

    static Stream<int[]> multisets(int least, int most, int maxLength) {
        return RowSpace.of(Shape.MULTISET, least, most).ofLengths(0, maxLength).rows();
    }

    static Stream<int[]> words(int least, int most, int length) {
        return RowSpace.of(Shape.LIST, least, most).ofLengths(length, length).rows();
    }

    private static TableRow offCentre(int[] petals, int[] ways) {
        return new TableRow(
                "offCentre",
                Bouquet.of(petals) + ":" + commas(ways),
                TableRow.verdict(BouquetCriterion.offCentreWins(petals, ways[0], ways[1])),
                TableRow.NONE,
                TableRow.NONE);
    }

    static String commas(int[] numbers) {
        return Row.text(numbers).replaceAll("[()]", "");
    }
}
