package org.whowins.claims;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.engine.Retrograde;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.theorem.BouquetPosition;
import org.whowins.theorem.BouquetRules;
import org.whowins.theorem.BouquetTheorem;

/** Walks every reachable position of a bouquet's real graph, and compares the model's formulas, moves and winning move. */
final class FormulaJudge implements Judge<Bouquet> {
    private final Map<String, Long> positions =
            new TreeMap<>(Map.of("root", 0L, "defense", 0L, "race", 0L, "headOn", 0L));

    @Override
    public Optional<Disagreement> examine(Bouquet bouquet) {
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
            Optional<Disagreement> found = Disagreement.unlessEqual(
                            "'the mover wins'" + at, formula(position), won, "the solver")
                    .or(() -> Disagreement.unlessEqual(
                            "the theorem's 'the mover wins'" + at,
                            BouquetTheorem.moverWins(position),
                            won,
                            "the solver"))
                    .or(() -> Disagreement.unlessEqual(
                            "the set of next positions" + at,
                            successors(position),
                            words(model, next),
                            "the real graph"));
            if (found.isEmpty() && won) {
                String chosen = BouquetModel.words(BouquetRules.play(position, BouquetTheorem.winningMove(position)));
                if (words(model, next.stream().filter(solver::wins).toList()).contains(chosen)) {
                    found = Optional.of(new Disagreement(
                            "the winning move" + at + " leads to " + chosen, "that move loses, by the solver"));
                }
            }
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** How many positions each formula has judged. */
    Map<String, Long> positions() {
        return positions;
    }

    private boolean formula(BouquetPosition position) {
        String name = position.headOn ? "headOn" : position.x > 0 ? "race" : position.y > 0 ? "defense" : "root";
        positions.merge(name, 1L, Long::sum);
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
