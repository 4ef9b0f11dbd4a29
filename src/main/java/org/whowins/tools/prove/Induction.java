package org.whowins.tools.prove;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Move;

/**
 * The two steps. Every move from a position that is said to be lost leads to one that is said to be won, and each of those has a
 * move to a lost one. Where there is no move, what is said must be what the game says.
 */
final class Induction {
    /** The moves from a lost position are shown harmless in at most so many questions. */
    private static final int MOST_GROUPS = 8;

    /** A position this small is one for which a winning move's formula can be guessed. */
    private static final int NEAR = 500;

    /** A position on which what is said is wrong. */
    record Breach(Stage stage, Point point) {
        long[] row() {
            return point.values(stage.position().row());
        }
    }

    private final Play play;
    private final Domain domain;
    private final Measure measure;
    private final RuleInPlay said;
    private final Queries queries;
    private final Map<Stage, WinningMoves> strategies = new IdentityHashMap<>();

    /** The stages for which no formula for the winning move was found, so that Z3 must try all values. */
    private final Set<Stage> quantified = Collections.newSetFromMap(new IdentityHashMap<>());

    Induction(Play play, Domain domain, Measure measure, RuleInPlay said, Queries queries, Samples samples) {
        this.play = play;
        this.domain = domain;
        this.measure = measure;
        this.said = said;
        this.queries = queries;
        for (Stage stage : play.stages()) {
            Point point = new Point();
            strategies.put(stage, new WinningMoves(stage, said, queries.budget()));
            strategies
                    .get(stage)
                    .cover(samples.withAMove(play, stage).stream()
                            .filter(row -> stage.position()
                                    .at(point, row)
                                    .holds(domain.holds(stage).and(said.won(stage))))
                            .toList());
        }
    }

    /** Once there is no breach. */
    List<Proof.Part> parts() {
        return play.stages().stream()
                .map(stage -> new Proof.Part(
                        stage,
                        domain.holds(stage),
                        measure.of(stage),
                        said.won(stage),
                        said.isTheRule(stage, domain.holds(stage), queries),
                        Optional.of(strategies.get(stage).chosen()).filter(any -> !quantified.contains(stage))))
                .toList();
    }

    /**
     * A position that breaks a step while none with a lower measure does. By the induction what is said is right below it, and
     * so is wrong on it.
     */
    Optional<Breach> firstBreach() {
        Optional<Breach> first = breach(stage -> Truth.TRUE);
        if (first.isPresent() && play instanceof PlayOnLists) {
            throw new Undecided(
                    Undecided.Reason.INCONCLUSIVE,
                    "a step of the induction fails at " + play.text(first.get().row()));
        }
        for (int place = 0; first.isPresent() && place < measure(first.get()).size(); place++) {
            first = Optional.of(lowest(first.get(), place));
        }
        return first;
    }

    private List<Long> measure(Breach breach) {
        return measure.of(breach.stage).stream().map(breach.point::value).toList();
    }

    /** Lowers one number of the measure by bisection. Those before it are already as low as a breach allows. */
    private Breach lowest(Breach known, int place) {
        Breach best = known;
        // From the least measure down there is no move, so a breach there rests on no other position.
        long clean = Proof.LEAST_MEASURE - 1;
        // Most measures are not negative, so the first cut is there.
        for (long cut = -1;
                clean + 1 < measure(best).get(place);
                cut = clean + (measure(best).get(place) - clean) / 2) {
            long most = Math.min(cut, measure(best).get(place) - 1);
            List<Num> limit = Stream.concat(measure(best).stream().limit(place), Stream.of(most + 1))
                    .map(Num::of)
                    .toList();
            Optional<Breach> lower =
                    breach(stage -> Measure.isBelow(measure.of(stage).subList(0, place + 1), limit));
            clean = lower.isEmpty() ? most : clean;
            best = lower.orElse(best);
        }
        return best;
    }

    private Optional<Breach> breach(Function<Stage, Truth> low) {
        for (Stage stage : play.stages()) {
            Truth among = domain.holds(stage).and(low.apply(stage));
            Optional<Point> found = fromLost(stage, among).or(() -> fromWon(stage, among));
            if (found.isPresent()) {
                return Optional.of(new Breach(stage, found.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<Point> fromLost(Stage stage, Truth among) {
        AnyPosition position = stage.position();
        Truth lost = among.and(said.won(stage).not());
        int size = 1 + stage.moves().size() / MOST_GROUPS;
        for (int group = 0; group * size < stage.moves().size(); group++) {
            Stream<Move> moves =
                    stage.moves().stream().skip((long) group * size).limit(size);
            Optional<Point> found = queries.breach(
                    "lost-" + position.label() + "-" + (group + 1),
                    "from a lost position of " + position.describe() + ", each move of group " + (group + 1)
                            + " leads to a won one",
                    lost.and(Truth.any(moves.map(move -> move.guard().and(said.lost(move.next()))))));
            if (found.isPresent()) {
                return found;
            }
        }
        return queries.breach(
                "stuck-" + position.label(),
                "a position of " + position.describe() + " that wins by having no move is said to be won",
                lost.and(stage.winsWhenStuck()).and(Move.none(stage.moves())));
    }

    private Optional<Point> fromWon(Stage stage, Truth among) {
        AnyPosition position = stage.position();
        WinningMoves guesses = strategies.get(stage);
        Truth mustMove = among.and(said.won(stage)).and(stage.winsWhenStuck().implies(stage.hasMove()));
        Truth anyWins = stage.leadsTo(said::lost);
        String name = "won-" + position.label();
        String words = "a won position of " + position.describe() + " has a move to a lost one";
        while (!quantified.contains(stage)) {
            Truth open = mustMove.and(guesses.oneWins().not());
            Optional<Point> found = queries.breach(name, words, open);
            if (found.isEmpty()) {
                return found;
            }
            long[] row = found.get().values(position.row());
            if (!guesses.cover(List.of(row)) && !coversANearOne(guesses, position, open, words)) {
                Truth winsThere = position.as(new RowTerm.Fixed(
                                Arrays.stream(row).mapToObj(Num::of).toList()))
                        .of(anyWins);
                if (queries.example(words, winsThere).isEmpty()) {
                    return found;
                }
                if (play instanceof PlayOnLists) {
                    throw new Undecided(
                            Undecided.Reason.INCONCLUSIVE,
                            "no formula was found for the winning move from " + play.text(row));
                }
                quantified.add(stage);
            }
        }
        return queries.breach(name, words, mustMove.and(anyWins.not().forAll(position.others(anyWins))));
    }

    private boolean coversANearOne(WinningMoves guesses, AnyPosition position, Truth open, String words) {
        return queries.example(words, open.and(position.each(number -> number.within(-NEAR, NEAR))))
                .filter(near -> guesses.cover(List.of(near.values(position.row()))))
                .isPresent();
    }
}
