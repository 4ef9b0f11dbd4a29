package org.whowins.cli.command;

import java.util.stream.IntStream;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.text.BadInput;
import picocli.CommandLine.Option;

/** The options that choose a box of starting positions. */
public final class BoxOptions {
    @Option(
            names = {"--max", "--max-weight"},
            paramLabel = "M",
            description = "No number is above M.")
    public String max;

    @Option(
            names = {"--length", "--edges"},
            paramLabel = "A..B",
            description = "Lists of A to B numbers, both included; or of one length.")
    public String length;

    /** The game's positions of the chosen lengths, or else of up to {@code usualLongest} numbers, and within the chosen bound. */
    public RowSpace of(RowGame<?> game, int usualLongest) {
        RowSpace all = game.space();
        int[] lengths = length == null
                ? new int[] {all.fewest(), Math.max(all.fewest(), Math.min(all.most(), usualLongest))}
                : Words.range("--length", length);
        if (lengths[0] < all.fewest() || lengths[1] > Math.min(all.most(), 10_000)) {
            throw new BadInput("--length " + length + " does not fit " + game.name() + ", which has "
                    + (game.shape().hasAnyLength() ? "lists of 1 to 10,000 numbers here" : all.describe()));
        }
        RowSpace chosen = all.ofCounts(lengths[0], lengths[1]);
        if (max == null) {
            return chosen;
        }
        int most = Words.size("--max", max);
        if (IntStream.range(0, all.shortest()).anyMatch(place -> most < all.low(place))) {
            throw new BadInput("--max " + max + " leaves no position: " + game.name() + " has " + all.describe());
        }
        return chosen.between(
                        Math.max(all.low(), -most), Math.min(game.accepted().high(), most))
                .withParametersBetween(-most, most);
    }
}
