package org.whowins.tools.user.bytecode;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Bounds;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Unreadable;

/**
 * All the rounds of a loop at once. Its counter becomes a parameter of what it adds to lists and of what it logs, and the
 * states that leave it get their values in the last round. It throws {@link Unreadable} where that would not be exact.
 */
final class Summary {
    /** A larger term is not searched for a pattern. */
    static final int LARGEST_TERM = 2000;

    /** A loop that surely has no more rounds gives plainer terms when it is unrolled. */
    private static final int BETTER_UNROLLED = 4;

    private final Machine machine;
    private final State entry;
    private final AnyRound round;
    private final Counting counting;
    private final Variable counter;
    private final Num first;
    private final Substitution inRound;

    /** That the round with this counter, if it is reached, leads to another. */
    private final Truth goesOn;

    Summary(Loop loop) {
        machine = loop.machine();
        entry = loop.entry();
        round = AnyRound.of(loop);
        counting = new Counting(round, entry);
        counter = counting.counter();
        first = counting.first();
        inRound = counting.at(counter);
        goesOn = inRound.of(round.back().route.condition());
        Unreadable.unless(
                IntStream.rangeClosed(0, BETTER_UNROLLED)
                        .noneMatch(at -> goesOn.with(counter, first.plus(at)) == Truth.FALSE),
                "it is short");
        boolean folds = round.numbers().values().stream()
                .anyMatch(unknown -> inRound.of(unknown).nesting() > 0);
        Unreadable.unless(!folds || machine.folds, "it adds up numbers that vary");
    }

    List<State> exits() {
        Optional<Num> last = lastRound();
        Truth started = first.atMost(counter);
        Truth follows = counter.is(first).or(goesOn.with(counter, counter.plus(-1)));
        Truth reached = started.and(last.map(counter::atMost).orElse(follows));
        Truth completed = started.and(last.map(counter::below).orElse(goesOn));
        if (last.isEmpty()) {
            // Then a round is reached if the one before it goes on, provided that none goes on after one that has not.
            log(Event.Kind.UNREAD, "a loop's test does not describe a range", completed.and(follows.not()));
        }
        log(Event.Kind.UNREAD, "a loop may never end", completed.and(counting.standsStill()));
        log(Event.Kind.ROUND, "", completed);
        round.events()
                .forEach(event -> machine.log.add(
                        event.when(when -> entry.route.condition().and(reached).and(inRound.of(when)))));
        Rewriter atEnd = last.<Rewriter>map(counting::at).orElseGet(this::refusingUnknowns);
        // The last exit needs no test, so it is the one with the longest.
        List<State> exits = round.exits().stream()
                .sorted(Comparator.comparing(exit -> exit.route.condition().size()))
                .toList();
        List<Truth> tests = exits.stream()
                .limit(Math.max(0, exits.size() - 1))
                .map(exit -> atEnd.of(exit.route.condition()))
                .toList();
        return exits.isEmpty()
                ? List.of()
                : entry.copy().cases(tests, (after, at) -> leave(after, exits.get(at), atEnd, completed, reached));
    }

    private void log(Event.Kind kind, String words, Truth when) {
        machine.log.add(entry, kind, words, when);
    }

    /** The counter in the round that does not go on, where a term can say which that is. */
    private Optional<Num> lastRound() {
        Bounds.Split split = Bounds.split(counter, goesOn);
        Optional<Num> end = split.bounds().high().map(high -> high.plus(1));
        boolean plain = split.bounds().low().isEmpty();
        if (plain && end.isPresent() && !split.rest().mentions(counter)) {
            return Optional.of(split.rest().choose(first.max(end.get()), first));
        }
        if (!machine.folds
                || !Recurrence.isIndex(counter)
                || goesOn.numbers().noneMatch(number -> number.shape() instanceof Num.Entry)) {
            return Optional.empty();
        }
        // Beyond its range the counter has overflowed, which is logged.
        Num limit = Num.of(counter.range().high() + 1);
        Truth test = plain ? split.rest() : goesOn;
        return Optional.of(Num.first(
                first,
                end.map(limit::min).orElse(limit),
                index -> test.with(counter, index).not()));
    }

    private Rewriter refusingUnknowns() {
        List<Variable> unknowns = round.unknowns();
        return new Rewriter() {
            @Override
            protected Num visit(Num number) {
                Unreadable.unless(!number.mentionsAny(unknowns), "its result depends on the round in which it ends");
                return number;
            }
        };
    }

    /** Turns the state before the loop into the one after it. */
    private void leave(State after, State exit, Rewriter atEnd, Truth completed, Truth reached) {
        after.pc = exit.pc;
        after.locals = new ArrayList<>(
                exit.locals.stream().map(value -> value.rewritten(atEnd::of)).toList());
        after.stack = new ArrayList<>(
                exit.stack.stream().map(value -> value.rewritten(atEnd::of)).toList());
        boolean adds = false;
        for (Map.Entry<Value.Made, Contents> object : entry.heap.entrySet()) {
            Contents contents = exit.heap.get(object.getKey());
            if (object.getValue() instanceof Contents.Items before) {
                List<Contents.Item> items = new ArrayList<>(before.items());
                items.addAll(added(before, round.back().heap.get(object.getKey()), completed));
                items.addAll(added(before, contents, reached.and(inRound.of(exit.route.condition()))));
                adds |= items.size() > before.items().size();
                after.heap.put(
                        object.getKey(), items.size() == before.items().size() ? before : new Contents.Items(items));
            } else if (contents != object.getValue()) {
                after.heap.put(object.getKey(), contents.rewritten(atEnd));
            }
        }
        if (adds) {
            keepObjectsOfEveryRound(after, exit);
        } else if (holdsNewObjects(after)) {
            exit.heap.forEach(
                    (object, contents) -> after.heap.computeIfAbsent(object, made -> contents.rewritten(atEnd)));
        }
    }

    private List<Contents.Item> added(Contents.Items before, Contents now, Truth when) {
        List<Contents.Item> items = ((Contents.Items) now).items();
        return items.subList(before.items().size(), items.size()).stream()
                .map(item -> item.rewritten(inRound))
                .map(item -> new Contents.Item(
                        machine.lists.now(),
                        item.place(),
                        Stream.concat(Stream.of(counter), item.counters().stream())
                                .toList(),
                        when.and(item.guard()),
                        item.value()))
                .toList();
    }

    /** An object that a round has made stands for one in each round, so only the lists' items may refer to it. */
    private void keepObjectsOfEveryRound(State after, State exit) {
        Unreadable.unless(!holdsNewObjects(after), "an object that it makes is used after it");
        for (State end : List.of(round.back(), exit)) {
            end.heap.forEach((object, contents) -> {
                if (!entry.heap.containsKey(object)) {
                    Contents inAnyRound = contents.rewritten(inRound);
                    Unreadable.unless(
                            after.heap.getOrDefault(object, inAnyRound).equals(inAnyRound),
                            "its last round is unlike the others");
                    after.heap.put(object, inAnyRound);
                }
            });
        }
    }

    /** Whether a variable, the stack or an older object's field refers to an object that the loop has made. */
    private boolean holdsNewObjects(State after) {
        Stream<Value> fields = after.heap.values().stream()
                .flatMap(contents ->
                        contents instanceof Contents.Cells cells ? cells.values().stream() : Stream.empty());
        return Stream.of(after.locals.stream(), after.stack.stream(), fields)
                .flatMap(values -> values)
                .anyMatch(this::isNew);
    }

    private boolean isNew(Value value) {
        return value instanceof Value.Made made && !entry.heap.containsKey(made)
                || value instanceof Value.Lambda lambda
                        && lambda.captured().stream().anyMatch(this::isNew);
    }
}
