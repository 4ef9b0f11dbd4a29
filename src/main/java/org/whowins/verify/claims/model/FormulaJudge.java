package org.whowins.verify.claims.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.solver.Retrograde;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.theorem.BouquetPosition;
import org.whowins.theorem.BouquetRules;
import org.whowins.theorem.BouquetTheorem;

/** Walks every reachable position of a bouquet's real graph, and compares the model's formulas, moves and winning move. */
public final class FormulaJudge {
    private FormulaJudge() {}

    /** The name of the formula that judged each position. */
    public static List<String> examine(Bouquet bouquet) {
        List<String> formulas = new ArrayList<>();
        Geography rules = new Geography(bouquet.graph().graph());
        Retrograde<Geography.Position> solver = new Retrograde<>(rules);
        BouquetModel model = new BouquetModel(bouquet);
        Deque<Geography.Position> waiting = new ArrayDeque<>(List.of(Geography.Position.start(0)));
        Set<Geography.Position> reached = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            Geography.Position real = waiting.remove();
            List<Geography.Position> next = rules.successors(real);
            next.stream().filter(reached::add).forEach(waiting::add);
            BouquetPosition position = model.of(real);
            String at = " at " + BouquetModel.words(position);
            boolean won = solver.wins(real);
            String name = position.headOn ? "headOn" : position.x > 0 ? "race" : position.y > 0 ? "defense" : "root";
            formulas.add(name);
            Disagreement.unlessEqual("'the mover wins'" + at, formula(name, position), won, "the solver");
            Disagreement.unlessEqual(
                    "the theorem's 'the mover wins'" + at, BouquetTheorem.moverWins(position), won, "the solver");
            Disagreement.unlessEqual(
                    "the set of next positions" + at, successors(position), words(model, next), "the real graph");
            String chosen =
                    won ? BouquetModel.words(BouquetRules.play(position, BouquetTheorem.winningMove(position))) : "";
            if (words(model, next.stream().filter(solver::wins).toList()).contains(chosen)) {
                throw new Disagreement(
                        "the winning move" + at + " leads to " + chosen, "that move loses, by the solver");
            }
        }
        return formulas;
    }

    private static boolean formula(String name, BouquetPosition position) {
        return switch (name) {
            case "headOn" -> BouquetCriterion.headOnWins(position.x);
            case "race" -> BouquetCriterion.raceWins(position.petals, position.x, position.y);
            case "defense" -> BouquetCriterion.defenseWins(position.petals, position.y);
            default -> BouquetCriterion.firstPlayerWins(position.petals);
        };
    }

    private static Set<String> successors(BouquetPosition position) {
        return IntStream.rangeClosed(BouquetRules.ENTER - 1, position.petals.length)
                .filter(move -> BouquetRules.isLegal(position, move))
                .mapToObj(move -> BouquetModel.words(BouquetRules.play(position, move)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Set<String> words(BouquetModel model, List<Geography.Position> real) {
        return real.stream().map(model::of).map(BouquetModel::words).collect(Collectors.toCollection(TreeSet::new));
    }
}
