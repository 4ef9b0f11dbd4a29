package org.whowins.games.cycle;

import java.util.List;
import org.whowins.core.model.Rules;

/** The moves of {@link Cycle} on plain numbers. */
final class CycleRules implements Rules<int[]> {
    @Override
    public List<int[]> successors(int[] weights) {
        return Cycle.of(weights).successors().stream().map(Cycle::toArray).toList();
    }
}
