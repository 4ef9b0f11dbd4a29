package org.whowins.tools.prove;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.core.solver.Threads;
import org.whowins.core.text.BadInput;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;

/** Proves one statement, or finds a position that refutes it. */
public final class RuleProver {
    /** Terms are walked by recursion, and unrolled loops make them deep. */
    private static final long STACK_BYTES = 256L << 20;

    /** So often a position on which the rule in play fails is learnt, and another rule is tried. */
    private static final int MOST_ATTEMPTS = 4;

    /** Most overflows are mistakes, and should be reported soon. */
    private static final double SHARE_OF_WRAPPING = 0.2;

    /** A step that watches the budget gets so long to say what it was about. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private static final String BY_INDUCTION = "by induction over all the positions that play reaches from it";

    private final Statement statement;
    private final List<String> overflows;
    private final Queries queries;
    private final Play play;
    private final Replay replay;
    private final Samples samples;

    private RuleProver(Statement statement, List<Faulty> overflows, Queries queries) {
        this.overflows = overflows.stream().map(Faulty::getMessage).toList();
        this.statement = statement;
        play = statement.isForEveryLength()
                ? PlayOnLists.read(statement, queries)
                : new PlayByLength(
                        statement,
                        place -> overflows.stream()
                                .anyMatch(known -> known.place().equals(place)),
                        queries);
        this.queries = play instanceof PlayOnLists lists ? queries.about(lists.list()) : queries;
        replay = new Replay(play);
        samples = new Samples(statement, replay, queries.budget());
    }

    /** @throws BadInput if the game or the rule throws on a position that was tried */
    public static Conclusion prove(Statement statement, Supplier<Z3> z3, Budget budget) {
        Future<Conclusion> work = Threads.start(STACK_BYTES, () -> followingOverflows(statement, z3.get(), budget));
        try {
            return Threads.await(() -> within(budget, work));
        } catch (Undecided open) {
            return new Conclusion.Open(open.reason(), open.getMessage());
        } catch (Unreadable unread) {
            return new Conclusion.Open(Undecided.Reason.UNREADABLE, unread.getMessage());
        } catch (ToolTrouble trouble) {
            return new Conclusion.Open(Undecided.Reason.MISSING_TOOL, trouble.getMessage());
        } catch (ArithmeticException tooLarge) {
            return new Conclusion.Open(
                    Undecided.Reason.TOO_LARGE, "the formula cannot be evaluated: " + tooLarge.getMessage());
        } catch (OutOfMemoryError full) {
            return new Conclusion.Open(Undecided.Reason.MEMORY, "the formulas fill Java's memory");
        } finally {
            work.cancel(true);
        }
    }

    /** The work on one term can take any time, and does not look at the budget. */
    private static Conclusion within(Budget budget, Future<Conclusion> work)
            throws InterruptedException, ExecutionException {
        try {
            return work.get(budget.timeLeft().plus(GRACE).toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException late) {
            return new Conclusion.Open(Undecided.Reason.TIME, "the proof met its " + budget.timeLimit());
        }
    }

    /** Where the game's ints overflow, the proof is tried again with Java's wrapping arithmetic on that line. */
    private static Conclusion followingOverflows(Statement statement, Z3 z3, Budget budget) {
        List<Faulty> overflows = new ArrayList<>();
        while (true) {
            try {
                return new RuleProver(
                                statement,
                                overflows,
                                new Queries(z3, budget.share(overflows.isEmpty() ? 1 : SHARE_OF_WRAPPING)))
                        .prove();
            } catch (Undecided | Unreadable | ArithmeticException open) {
                if (!(open instanceof Faulty fault && fault.isOverflow())
                        || statement.isForEveryLength()
                        || overflows.stream().anyMatch(known -> known.place().equals(fault.place()))) {
                    throw overflows.isEmpty() ? open : overflows.get(0);
                }
                overflows.add(fault);
            }
        }
    }

    private Conclusion prove() {
        Optional<Conclusion.Refuted> small = samples.counterexample();
        if (small.isPresent()) {
            return small.get();
        }
        Faults faults = new Faults(play, queries, replay);
        faults.requireNoneAtTheStart();
        Domain domain = new Domain(play, queries, samples);
        faults.requireNoneInPlay(domain);
        Measure measure = new Measure(play, domain, queries, samples);
        Proof.Compared compared = Branches.compare(play, domain, queries, replay);
        for (int attempt = 1; ; attempt++) {
            RuleInPlay said = new RuleInPlay(play, samples, queries);
            Induction induction = new Induction(play, domain, measure, said, queries, samples);
            Optional<Induction.Breach> breach = induction.firstBreach();
            if (breach.isEmpty()) {
                return disagreementAtTheStart(said).orElseGet(() -> proof(induction, domain, compared));
            }
            Widening.Solved truth = solved(breach.get(), said);
            Optional<Conclusion> refuted = refutationThrough(truth);
            if (refuted.isPresent()) {
                return refuted.get();
            }
            if (attempt == MOST_ATTEMPTS) {
                throw said.tooWeak(truth);
            }
            samples.learn(truth.row(), truth.won());
        }
    }

    private Proof proof(Induction induction, Domain domain, Proof.Compared compared) {
        Proof.Lengths lengths = play instanceof PlayOnLists lists
                ? new Growth(lists, domain, queries).lengths()
                : new Proof.Lengths.Given(Optional.empty());
        return new Proof(statement, lengths, play.openings(), induction.parts(), queries.held(), compared, overflows);
    }

    private Widening.Solved solved(Induction.Breach breach, RuleInPlay said) {
        int[] row = Rows.asInts(breach.row())
                .orElseThrow(() -> new Undecided(
                        Undecided.Reason.INCONCLUSIVE,
                        "the induction fails at " + play.text(breach.row()) + ", which is no starting position"));
        return new Widening.Solved(row, !breach.point().holds(said.won(breach.stage())));
    }

    /** A starting position at which play begins in a solved one, if the rule is wrong there. */
    private Optional<Conclusion> refutationThrough(Widening.Solved truth) {
        RowTerm.Fixed there =
                new RowTerm.Fixed(Arrays.stream(truth.row()).mapToObj(Num::of).toList());
        return play.openings().stream()
                .flatMap(opening -> queries
                        .example(
                                "play can begin there",
                                opening.isStart().and(opening.beginsAt(row -> there.isSameAs(play.arranged(row)))))
                        .flatMap(found ->
                                refutation(found.values(opening.position().row()), any -> truth.won()))
                        .stream())
                .findFirst();
    }

    /**
     * The running code has the last word on whether it is a starting position, and on what the rule says there.
     *
     * @param firstPlayerWins is asked about the numbers in the order in which the game gets them
     */
    private Optional<Conclusion> refutation(long[] numbers, Predicate<int[]> firstPlayerWins) {
        return Rows.asInts(numbers)
                .map(statement.starts()::arranged)
                .filter(row -> statement.starts().contains(row) && statement.says(row) != firstPlayerWins.test(row))
                .map(row -> new Conclusion.Refuted(
                        row,
                        firstPlayerWins.test(row),
                        BY_INDUCTION
                                + overflows.stream()
                                        .map(overflow -> "; " + overflow)
                                        .collect(Collectors.joining())));
    }

    /** Empty if on every starting position Java's rule says what was proved of the position where play begins. */
    private Optional<Conclusion> disagreementAtTheStart(RuleInPlay said) {
        for (Opening opening : play.openings()) {
            AnyPosition position = opening.position();
            Truth wins = opening.beginsAt(said::won);
            Reading<Truth> rule = opening.rule();
            if (queries.example(
                            "the rule overflows or throws", opening.isStart().and(rule.fault()))
                    .isPresent()) {
                rule = statement.rule().read(position.row(), Overflow.WRAPS);
            }
            Truth differs = opening.isStart()
                    .and(rule.fault().or(rule.result().iff(wins).not()));
            Optional<Point> found = queries.breach(
                            "starts-" + position.label(),
                            "on each starting position of " + position.describe()
                                    + ", Java's rule says what was proved",
                            differs)
                    .map(point -> queries.smaller(point, position, differs));
            if (found.isPresent()) {
                long[] row = found.get().values(position.row());
                Undecided otherwise = found.get().holds(rule.fault())
                        ? new Faulty(Faults.first(rule.events(), found.get()), Rows.text(row))
                        : new Undecided(
                                Undecided.Reason.INCONCLUSIVE,
                                "the rule fails at " + Rows.text(row)
                                        + ", which the prover could not show to be no starting position");
                return Optional.of(
                        refutation(row, start -> position.at(new Point(), start).holds(wins))
                                .orElseThrow(() -> otherwise));
            }
        }
        return Optional.empty();
    }
}
