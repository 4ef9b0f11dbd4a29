package org.whowins.tools.prove;

import java.util.Optional;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.RowNumber;
import org.whowins.tools.user.compiler.RowRule;

/**
 * Help for the prover. Each is proved before it is used, so a wrong one can only make a proof fail.
 *
 * @param inPlay who wins each position that play reaches
 * @param measure a number that every move lowers
 * @param widening guesses the first of these where it is needed and not given
 */
public record Hints(Optional<RowRule> inPlay, Optional<RowNumber> measure, Widening widening) {
    public static final Hints NONE = new Hints(Optional.empty(), Optional.empty(), Widening.NONE);

    /** Each text is null if the user gave none. */
    public static Hints of(UserGame game, String inPlay, String measure, Widening widening) {
        return new Hints(
                Optional.ofNullable(inPlay).map(text -> RowRule.compile("--in-play", text, game.vocabularyInPlay())),
                Optional.ofNullable(measure).map(text -> RowNumber.compile("--measure", text, game.vocabularyInPlay())),
                widening);
    }
}
