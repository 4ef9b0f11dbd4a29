package org.whowins.cli.prove;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Predicate;
import org.whowins.cli.command.Exit;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.RuleNames;
import org.whowins.core.report.Json;
import org.whowins.tools.discover.Guesser;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.tools.user.compiler.RuleCompiler;
import picocli.CommandLine.Command;

@Command(
        name = "discover",
        description = "Guess a game's rule from its moves, try to refute it, and prove it if possible.",
        sortOptions = false,
        footer = "%nExample:%n  whowins discover TakeAway.java")
public final class DiscoverCommand extends ProvingCommand {
    /** A true rule is seldom refitted, and a false one may survive by refitting. */
    private static final int MOST_GUESSES = 3;

    private static final int LONGEST_UNPROVED = 320;

    @Override
    protected <T extends Row> int play(RowGame<T> game) {
        UserGame starts = starts(game);
        RowSpace provable = ofChosenLengths(game, starts.space());
        Guesser<T> guesser =
                new Guesser<>(game, starts, timeLeft().multipliedBy(2).dividedBy(3));
        for (int guesses = 0; guesses < MOST_GUESSES; guesses++) {
            Rule<T> rule = guesser.guess()
                    .map(text -> RuleCompiler.compile("the guess", text, game.features()))
                    .orElse(null);
            if (rule == null) {
                break;
            }
            boolean tuple = !game.shape().hasAnyLength();
            Predicate<int[]> holds = compiled(game, "the guess", rule);
            Proof proof = prove(game, provable, rule, timeLeft().dividedBy(tuple ? 2 : 4));
            int[] wrong = proof.position();
            Refutation<NumberRow> attack = wrong != null || tuple && proof.isProved()
                    ? null
                    : attack(starts, holds, rule.numbers(), timeLeft().plusSeconds(1));
            wrong = attack == null
                    ? wrong
                    : attack.found().map(found -> found.position().toArray()).orElse(null);
            if (wrong == null && (proof.isProved() || rule.text().length() <= LONGEST_UNPROVED)) {
                return report(
                        game,
                        rule.text(),
                        proof,
                        provable,
                        attack == null ? guesser.solved() : attack.tally().judged(),
                        attack == null ? "" : attack.range());
            }
            if (wrong == null) {
                break;
            }
            guesser.learn(wrong, !holds.test(wrong));
        }
        answer(
                Json.object()
                        .putNull("rule")
                        .putNull("java")
                        .put("proved", false)
                        .put("positions", guesser.solved()),
                "No rule was found.");
        throw new Undecided(
                Undecided.Reason.INCONCLUSIVE,
                "no short rule fits the " + Counts.of(guesser.solved(), "solved position")
                        + " and survives the larger ones. Look at 'whowins table', narrow the game with --given, or raise --timeout");
    }

    /** A proof for some lengths leaves a rule for all lists a guess, unless those lengths were asked for. */
    private int report(RowGame<?> game, String rule, Proof proof, RowSpace provable, long positions, String range) {
        boolean whole = proof.isProved() && (!game.shape().hasAnyLength() || length != null);
        String method = RuleNames.method(rule, game);
        ObjectNode object = Json.object()
                .put("rule", rule)
                .put("java", method)
                .put("proved", whole)
                .put("positions", positions);
        if (proof.isProved() && game.shape().hasAnyLength()) {
            object.put("lengths", provable.shortest() + ".." + provable.longest());
        }
        answer(
                object,
                "The first player wins when\n  " + rule + "\n\n"
                        + (whole
                                ? ""
                                : "This is a guess that survived " + Counts.of(positions, "position") + ", up to "
                                        + range + "\n\n")
                        + (proof.isProved() ? proved(proof, object) : "It is not proved: " + proof.words() + ".")
                        + "\n\nAs Java:\n\n" + method);
        return Exit.OK;
    }
}
