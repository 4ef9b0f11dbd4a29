package org.whowins.tools.user.bytecode;

import java.lang.reflect.Method;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;

/**
 * Applies methods of running objects to a position of terms. Each method throws {@link Unreadable}, with the line, where the
 * code is not read.
 *
 * @param origin names the code as a whole, such as "the rule"
 * @param places names a line of it
 */
public record BytecodeReader(String origin, IntFunction<String> places, Overflow overflow) {
    /** The one method of that name in a class or an interface. */
    public static Method method(Class<?> type, String name) {
        return Stream.of(type.getMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** A method that gives a {@code List<int[]>}. */
    public Reading<List<Move>> rows(Object receiver, Method method, RowTerm position) {
        return read(
                receiver,
                method,
                position,
                (machine, ends) -> ends.stream()
                        .flatMap(end -> machine.lists.members(end, end.pop()).stream()
                                .map(item -> new Move(
                                        item.place(),
                                        item.counters(),
                                        end.route.condition().and(item.guard()),
                                        row(machine, end, item.value()))))
                        .filter(move -> move.guard() != Truth.FALSE)
                        .toList());
    }

    /** A method that gives an {@code int[]}. Exactly one of the results applies. */
    public Reading<List<Move>> row(Object receiver, Method method, RowTerm position) {
        return read(
                receiver,
                method,
                position,
                (machine, ends) -> ends.stream()
                        .map(end -> new Move(origin, List.of(), end.route.condition(), row(machine, end, end.pop())))
                        .toList());
    }

    private static RowTerm row(Machine machine, State end, Value array) {
        Classes.cast(array, int[].class);
        return machine.arrays.row(end, array);
    }

    /** A method that gives a boolean, or a number. */
    public Reading<Num> number(Object receiver, Method method, RowTerm position) {
        return read(receiver, method, position, (machine, ends) -> {
            Num result = null;
            for (State end : ends) {
                Num number = end.pop(method.getReturnType()).number();
                result = result == null ? number : end.route.condition().choose(number, result);
            }
            return result == null ? Num.ZERO : result;
        });
    }

    public Reading<Truth> truth(Object receiver, Method method, RowTerm position) {
        Reading<Num> bit = number(receiver, method, position);
        return new Reading<>(bit.result().is(Num.ZERO).not(), bit.events(), bit.readsState());
    }

    public Reading<Truth> truth(Predicate<int[]> test, RowTerm position) {
        return truth(test, method(Predicate.class, "test"), position);
    }

    private <R> Reading<R> read(
            Object receiver, Method method, RowTerm position, BiFunction<Machine, List<State>, R> result) {
        Machine machine = new Machine(this, !(position instanceof RowTerm.Fixed));
        State state = new State();
        try {
            List<Value> arguments = List.of(
                    LiveObjects.value(receiver, false), state.create(int[].class, new Contents.Series(position)));
            R read = result.apply(machine, machine.calls.call(state, Call.of(method), arguments));
            return new Reading<>(read, machine.log.takeSince(0), machine.live.sawState());
        } catch (Unreadable why) {
            throw new Unreadable(machine.log.place() + ": the prover cannot read this, since " + why.getMessage());
        }
    }
}
