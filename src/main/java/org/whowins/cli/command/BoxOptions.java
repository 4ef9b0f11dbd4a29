package org.whowins.cli.command;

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
                ? new int[] {all.shortest(), Math.max(all.shortest(), Math.min(all.longest(), usualLongest))}
                : Words.range("--length", length);
        if (lengths[0] < all.shortest() || lengths[1] > Math.min(all.longest(), 10_000)) {
            throw new BadInput("--length " + length + " does not fit " + game.name() + ", which has "
                    + (game.shape().hasAnyLength() ? "lists of 1 to 10,000 numbers here" : all.describe()));
        }
        int most = max == null ? all.high() : Math.min(game.accepted().high(), Words.size("--max", max));
        if (most < all.low()) {
            throw new BadInput("--max " + max + " leaves no position: " + game.name() + " has " + all.describe());
        }
        return all.ofLengths(lengths[0], lengths[1])
                .between(max == null ? all.low() : Math.max(all.low(), -Words.size("--max", max)), most);
    }
}
