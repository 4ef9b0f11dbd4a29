package org.whowins.tools.user.heap;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.smt.script.SmtScript;
import org.whowins.core.smt.solver.Answer;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.core.solver.Threads;
import org.whowins.core.solver.heap.HeapMoves;
import org.whowins.core.solver.heap.OctalCode;
import org.whowins.core.solver.heap.Octality;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;
import org.whowins.tools.user.heap.HeapReader.Option;

/**
 * Shows that a user's moves are those of an octal code on every heap. The code is guessed from small heaps, and Z3 compares it
 * with the moves on an unknown one. What a move leaves is written as two heaps, the smaller of which may be empty, or both.
 */
public final class OctalProver implements Supplier<Octality> {
    private static final Duration LONGEST_QUESTION = Duration.ofSeconds(4);
    private static final List<String> METHODS =
            List.of("(then simplify qe-light smt)", "(then simplify qe-light qsat)");

    /** Terms are walked by recursion, and unrolled loops make them deep. */
    private static final long STACK_BYTES = 256L << 20;

    private final HeapMoves running;
    private final HeapReader reader;
    private final Variable heap;
    private final Variable smaller = new Variable("smaller", new Interval(0, Integer.MAX_VALUE));
    private final Variable larger = new Variable("larger", new Interval(0, Integer.MAX_VALUE));
    private Octality known;

    /** @param running the same moves as the reader's, to be run */
    public OctalProver(HeapMoves running, HeapReader reader, int largestHeap) {
        this.running = running;
        this.reader = reader;
        heap = new Variable("heap", new Interval(1, Math.max(1, largestHeap)));
    }

    /** Only the first call takes time. */
    @Override
    public Octality get() {
        if (known == null) {
            known = OctalGuess.of(running, (int) heap.range().high())
                    .map(code -> Threads.await(Threads.start(STACK_BYTES, () -> compared(code))::get))
                    .orElse(new Octality.NotShown(
                            "the moves are not those of an octal code that takes at most " + OctalGuess.MOST_TAKEN));
        }
        return known;
    }

    private Octality compared(OctalCode code) {
        try {
            return new Octality.Shown(code, conditions(code));
        } catch (Unreadable | ToolTrouble unproved) {
            return new Octality.NotShown("the moves are shown to be those of the octal code " + code
                    + " only on small heaps (" + unproved.getMessage() + ")");
        }
    }

    private List<Octality.Condition> conditions(OctalCode code) {
        Reading<List<Option>> options = reader.options(heap);
        Unreadable.unless(
                !options.readsState()
                        || reader.condition(new RowTerm.Fixed(List.of(heap))).fault() == Truth.FALSE,
                "the condition of where() could change what the moves look at");
        Z3 z3 = Z3.find(System.getenv());
        Truth ordered = smaller.atMost(larger);
        return List.of(
                holds(z3, "no-fault", "the moves neither throw nor overflow on any heap", options.fault()),
                holds(
                        z3,
                        "no-other-move",
                        "every move of the game is one of " + code,
                        ordered.and(Truth.any(options.result().stream().map(option -> isStray(option, code))))),
                holds(
                        z3,
                        "every-move",
                        "every move of " + code + " is one of the game",
                        ordered.and(isMoveOf(code))
                                .and(Move.none(options.result().stream()
                                        .map(this::narrowed)
                                        .toList()))));
    }

    private Truth isMoveOf(OctalCode code) {
        Num kind = larger.is(Num.ZERO)
                .choose(
                        Num.of(OctalCode.NOTHING),
                        smaller.is(Num.ZERO).choose(Num.of(OctalCode.ONE_HEAP), Num.of(OctalCode.TWO_HEAPS)));
        return Truth.any(IntStream.rangeClosed(0, code.mostTaken())
                .mapToObj(taken -> heap.is(smaller.plus(larger).plus(taken))
                        .and(Truth.any(IntStream.of(OctalCode.NOTHING, OctalCode.ONE_HEAP, OctalCode.TWO_HEAPS)
                                .filter(bit -> (code.digit(taken) & bit) != 0)
                                .mapToObj(bit -> kind.is(Num.of(bit)))))));
    }

    private Truth isStray(Option option, OctalCode code) {
        Truth misshapen = option.isLeave().and(hasAtMostTwoHeaps(option).not());
        return option.move()
                .guard()
                .and(misshapen.or(leavesTheTwo(option).and(isMoveOf(code).not())));
    }

    /** The option's move, where it leaves {@code smaller} and {@code larger}. */
    private Move narrowed(Option option) {
        Move move = option.move();
        return new Move(move.place(), move.parameters(), move.guard().and(leavesTheTwo(option)), move.next());
    }

    private Truth leavesTheTwo(Option option) {
        Num largest = option.arguments().fold(Op.MAX, Num.ZERO, (place, left) -> left);
        Truth bySplit = Num.ZERO.below(smaller).and(option.allowsEqualParts().or(smaller.below(larger)));
        return option.total().is(smaller.plus(larger)).and(option.isLeave().choose(largest.is(larger), bySplit));
    }

    /** And none that is negative. */
    private static Truth hasAtMostTwoHeaps(Option option) {
        Num count = option.arguments().sum((place, left) -> Num.ZERO.below(left).bit());
        return option.arguments().all(Num.ZERO::atMost).and(count.atMost(Num.of(2)));
    }

    /** @throws Unreadable unless Z3 finds that the failure cannot happen */
    private Octality.Condition holds(Z3 z3, String name, String words, Truth failure) {
        SmtScript script = SmtScript.onBitsWhereNeeded(failure);
        for (String method : METHODS) {
            Z3.Reply reply = z3.ask(script.text(), method, LONGEST_QUESTION, script.question());
            if (reply.answer().verdict() == Answer.Verdict.UNSAT) {
                return new Octality.Condition(name, words, script.text() + "(check-sat)\n");
            }
            if (reply.answer().verdict() == Answer.Verdict.SAT) {
                String where = Optional.ofNullable(script.model(reply.values()).get(heap))
                        .map(found -> "on the heap " + Counts.of(found) + ", ")
                        .orElse("");
                throw new Unreadable(where + "Z3 cannot confirm that " + words);
            }
        }
        throw new Unreadable("Z3 does not decide whether " + words);
    }
}
