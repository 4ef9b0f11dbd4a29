package org.whowins.tools.user.heap;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;
import org.whowins.tools.user.heap.HeapReader.Option;

/** A heap game on whole positions, for the prover of rules. That takes only games whose positions do not grow. */
public record HeapTerms(HeapReader reader) implements GameTerms {
    @Override
    public Interval numbers() {
        return Interval.INT;
    }

    @Override
    public Reading<Truth> condition(RowTerm position) {
        return reader.condition(position);
    }

    @Override
    public Reading<List<Move>> start(RowTerm position) {
        return Reading.of(List.of(new Move("the start", List.of(), Truth.TRUE, position)));
    }

    @Override
    public Reading<Truth> winsWhenStuck(RowTerm position) {
        return Reading.of(Truth.FALSE);
    }

    @Override
    public Reading<List<Move>> moves(RowTerm position) {
        if (!(position instanceof RowTerm.Fixed heaps)) {
            throw new Unreadable("a rule for a heap game is proved for given numbers of heaps");
        }
        List<Move> moves = new ArrayList<>();
        List<Event> events = new ArrayList<>();
        boolean readsState = false;
        for (int place = 0; place < heaps.numbers().size(); place++) {
            Num heap = heaps.numbers().get(place);
            Truth inPlay = Num.ZERO.below(heap);
            Reading<List<Option>> options = reader.options(heap);
            options.events().forEach(event -> events.add(event.when(inPlay::and)));
            for (Option option : options.result()) {
                events.add(badMove(option, heap).when(inPlay::and));
                moves.addAll(played(option, heaps, place, inPlay));
            }
            readsState |= options.readsState();
        }
        return new Reading<>(moves, events, readsState);
    }

    private static Event badMove(Option option, Num heap) {
        return new Event(
                Event.Kind.THROW,
                option.move().place(),
                "a move leaves a heap that is negative or no smaller",
                option.move().guard().and(option.total().inside(Num.ZERO, heap).not()));
    }

    /** The move where it leaves a smaller heap, and where it leaves none. */
    private static List<Move> played(Option option, RowTerm.Fixed heaps, int place, Truth inPlay) {
        Unreadable.unless(
                option.isLeave() == Truth.TRUE && option.arguments().numbers().size() <= 1,
                "no rule is proved for a game that splits heaps. 'whowins discover' proves its period, if it is octal");
        Move move = option.move();
        Truth legal = inPlay.and(move.guard());
        Truth emptied = option.total().is(Num.ZERO);
        List<Num> lowered = new ArrayList<>(heaps.numbers());
        lowered.set(place, option.total());
        List<Num> others = new ArrayList<>(heaps.numbers());
        others.remove(place);
        return Stream.of(
                        new Move(move.place(), move.parameters(), legal.and(emptied.not()), new RowTerm.Fixed(lowered)),
                        new Move(move.place(), move.parameters(), legal.and(emptied), new RowTerm.Fixed(others)))
                .filter(possible -> possible.guard() != Truth.FALSE)
                .toList();
    }
}
