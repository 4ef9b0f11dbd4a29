package org.whowins.api;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.shrink.RowShrinker;
import org.whowins.core.shrink.Shrinking;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.cycle.edits.EditScript;
import org.whowins.games.cycle.edits.ScriptShrinker;
import org.whowins.games.cycle.edits.Scripts;
import org.whowins.games.geography.bouquet.BouquetGame;
import org.whowins.spi.HeapGame;
import org.whowins.spi.NumberGame;
import org.whowins.spi.PartizanGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.UserRules;

/**
 * The generators and shrinkers of whowins, for your own jqwik properties. They favour ties, bounds and long runs, and
 * shrink towards fewer numbers, then a smaller sum. Each value is a new array.
 */
public final class WhoWinsArbitraries {
    private static final int LONGEST = 40;
    private static final int CONTEST_WEIGHT = 100;

    private WhoWinsArbitraries() {}

    /** Cycles of 1 to 2,000 weights from 0 to 100. */
    public static Arbitrary<int[]> cycles() {
        return of(new CycleGame());
    }

    /** Bouquets of 1 to 2,000 ascending lengths from 3 to 100. */
    public static Arbitrary<int[]> bouquets() {
        return of(new BouquetGame());
    }

    /** Starting positions that are small enough for a solver, with lost ones favoured. */
    public static Arbitrary<int[]> solvablePositions(NumberGame game) {
        return of(UserGame.of(game));
    }

    /** The same for a heap game. */
    public static Arbitrary<int[]> solvablePositions(HeapGame game) {
        return of(UserGame.of(game));
    }

    /** The same for a partizan game, where lost positions are not favoured. */
    public static Arbitrary<int[]> solvablePositions(PartizanGame game) {
        return of(UserGame.of(game));
    }

    /** Positions up to the bounds, with lists of up to 40 numbers. */
    public static Arbitrary<int[]> positions(Positions positions) {
        RowSpace space = UserRules.space(positions, positions.condition());
        return Shrinking.arbitrary(
                        random -> drawn(space, random), new RowShrinker(space, space.low()).of(NumberRow::of))
                .map(Row::toArray)
                .filter(space::contains);
    }

    /** Inputs of the changing cycle in the contest format, with up to so many edges and as many edits. */
    public static Arbitrary<String> editScripts(int maxSize) {
        return Shrinking.arbitrary(
                        random -> Scripts.upTo(random, maxSize, maxSize, CONTEST_WEIGHT), new ScriptShrinker())
                .map(EditScript::text);
    }

    private static NumberRow drawn(RowSpace space, Random random) {
        RowDraw draw = new RowDraw(random, List.of(), space.within(1L << random.nextInt(Integer.SIZE + 8)));
        int length = space.firstOther() + 1 + random.nextInt(1 + random.nextInt(LONGEST));
        return NumberRow.of(draw.row(Math.max(space.shortest(), Math.min(space.longest(), length))));
    }

    private static <T extends Row> Arbitrary<int[]> of(RowGame<T> game) {
        Sampler<T> sampler = game.sampler();
        return Shrinking.arbitrary(random -> sampler.draw(random, List.of(), Budget.unlimited()), sampler.shrinker())
                .map(Row::toArray);
    }
}
