package org.whowins.games.geography.bouquet;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Rules;
import org.whowins.core.model.row.Row;
import org.whowins.games.geography.Geography;

class PathRulesTest {
    private final PathRules paths = new PathRules();
    private final Map<Object, Integer> trees = new HashMap<>();

    /** Equal game trees say more than equal winners: no move is missing, and none is invented. */
    @Test
    void theGameTreeIsThatOfTheRealGraphWithLoopsAndDoubleEdgesToo() {
        IntStream.rangeClosed(0, 10)
                .boxed()
                .flatMap(edges -> Bouquets.withEdges(edges, 1))
                .forEach(lengths -> {
                    Geography real = new Geography(Bouquet.of(lengths).graph().graph());
                    assertEquals(
                            tree(real, Geography.Position.start(0), new HashMap<>()),
                            tree(paths, paths.start(lengths), new HashMap<>()),
                            Row.text(lengths));
                });
    }

    /** A number that two positions share exactly when their moves lead to the same set of such numbers. */
    private <P> int tree(Rules<P> rules, P position, Map<P, Integer> known) {
        if (!known.containsKey(position)) {
            Set<Integer> options = rules.successors(position).stream()
                    .map(next -> tree(rules, next, known))
                    .collect(Collectors.toSet());
            trees.putIfAbsent(options, trees.size());
            known.put(position, trees.get(options));
        }
        return known.get(position);
    }
}
