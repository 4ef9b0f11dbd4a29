package org.whowins.tools.prove;

import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Move;

/** Compares the terms with the running code on each side of each branch, at positions that Z3 picks, and on large random ones. */
final class Branches {
    /** The code is not run where its loops go round more often, since it could fill the memory. */
    static final long MOST_STEPS = 3_000_000;

    private static final int MOST_LENGTHS = 20;
    private static final int RANDOM_STARTS = 60;
    private static final long MOST_STEPS_AT_RANDOM = 2000;
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Play play;
    private final Queries queries;
    private final Replay replay;
    private final Set<String> left = new HashSet<>();

    private Branches(Play play, Queries queries, Replay replay) {
        this.play = play;
        this.queries = queries;
        this.replay = replay;
    }

    /** @throws Undecided where the terms and the code differ */
    static Proof.Compared compare(Play play, Domain domain, Queries queries, Replay replay) {
        Branches branches = new Branches(play, queries, replay);
        branches.atRandom();
        for (Opening opening : play.openings()) {
            Consumer<int[]> run = row -> {
                if (play.statement().starts().contains(play.statement().starts().arranged(row))) {
                    replay.begin(row, MOST_STEPS);
                }
            };
            branches.eachSide(
                    opening.position(), opening.isStart(), opening.begins().events(), run);
            branches.eachSide(
                    opening.position(), opening.isStart(), opening.rule().events(), run);
        }
        for (Stage stage : play.stages()) {
            Consumer<int[]> run = row -> replay.moves(row, MOST_STEPS);
            branches.eachSide(stage.position(), domain.holds(stage), stage.events(), run);
            branches.eachSide(
                    stage.position(),
                    domain.holds(stage).and(Move.none(stage.moves())),
                    stage.stuck().events(),
                    run);
        }
        branches.left.removeAll(replay.sidesTaken());
        if (replay.compared() == 0) {
            throw new Undecided(
                    Undecided.Reason.NO_POSITION,
                    "found no position on which to compare the formula with the running game");
        }
        return new Proof.Compared(replay.compared(), replay.sidesTaken().size(), branches.left.size());
    }

    /** Each number has a random count of digits, so all sizes occur together. */
    private void atRandom() {
        RowSpace starts = play.statement().starts();
        Random random = new Random(1);
        for (int draw = 0; draw < RANDOM_STARTS; draw++) {
            queries.budget().check();
            int length = starts.shortest() + draw % Math.min(MOST_LENGTHS, starts.longest() - starts.shortest() + 1);
            int[] row = starts.clamped(length, place -> {
                long distance = random.nextLong(1L << random.nextInt(Integer.SIZE));
                return starts.origin(place) + (starts.low(place) < 0 && random.nextBoolean() ? -distance : distance);
            });
            if (starts.contains(starts.arranged(row))) {
                replay.begin(row, MOST_STEPS_AT_RANDOM).ifPresent(begin -> replay.moves(begin, MOST_STEPS_AT_RANDOM));
            }
        }
    }

    private void eachSide(AnyPosition position, Truth where, List<Event> events, Consumer<int[]> run) {
        Map<String, Truth> sides = new LinkedHashMap<>();
        events.stream()
                .filter(event -> event.kind() == Event.Kind.BRANCH)
                .forEach(event -> sides.merge(event.words(), event.when(), Truth::or));
        sides.forEach((side, taken) -> {
            if (!replay.sidesTaken().contains(side)) {
                Truth formula = where.and(taken);
                Optional<Optional<Point>> answer =
                        queries.briefly(PATIENCE, quick -> quick.example("a branch is taken", formula));
                if (answer.map(Optional::isPresent).orElse(true)) {
                    left.add(side);
                }
                answer.flatMap(Function.identity())
                        .flatMap(found -> Rows.asInts(
                                queries.smaller(found, position, formula).values(position.row())))
                        .ifPresent(run);
            }
        });
    }
}
