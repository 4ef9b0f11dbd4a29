package org.whowins.games.geography.bouquet;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whowins.core.model.Rules;
import org.whowins.theorem.BouquetPosition;
import org.whowins.theorem.BouquetRules;

/**
 * The corridor-and-petal model's moves on plain numbers. A position is the unopened lengths, then the mover's and the
 * opponent's edges to the root. Head-on, it is one number: the edges between the tokens.
 */
final class PetalRules implements Rules<int[]> {
    @Override
    public int[] start(int[] lengths) {
        return Arrays.copyOf(lengths, lengths.length + 2);
    }

    @Override
    public List<int[]> successors(int[] row) {
        int petals = row.length - 2;
        BouquetPosition now = petals < 0
                ? new BouquetPosition(new int[0], row[0], 0, true)
                : new BouquetPosition(Arrays.copyOf(row, petals), row[petals], row[petals + 1], false);
        return IntStream.concat(IntStream.range(0, petals), IntStream.of(BouquetRules.STEP, BouquetRules.ENTER))
                .filter(move -> BouquetRules.isLegal(now, move))
                .mapToObj(move -> BouquetRules.play(now, move))
                .map(next -> next.headOn
                        ? new int[] {next.x}
                        : IntStream.concat(IntStream.of(next.petals), IntStream.of(next.x, next.y))
                                .toArray())
                .toList();
    }
}
