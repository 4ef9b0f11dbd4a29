package org.whowins.tools.discover;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;
import org.whowins.tools.user.UserGame;

/** A game in one expression. */
record PlainGame(Positions positions, Function<int[], Stream<int[]>> next) implements NumberGame {
    /** A move changes one number that is no parameter, to any that the test allows. */
    static UserGame lowering(Positions positions, int parameters, Step allowed) {
        return UserGame.of(new PlainGame(
                positions,
                w -> IntStream.range(parameters, w.length)
                        .boxed()
                        .flatMap(at -> IntStream.range(0, w[at])
                                .filter(left -> allowed.test(w, w[at], w[at] - left))
                                .mapToObj(left -> NumberGame.with(w, at, left)))));
    }

    interface Step {
        boolean test(int[] position, int heap, int taken);
    }

    @Override
    public List<int[]> moves(int[] w) {
        return next.apply(w).toList();
    }
}
