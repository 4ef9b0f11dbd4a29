package org.whowins.tools.user.bytecode;

import java.lang.reflect.Array;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Unreadable;

/** Arrays. One of primitives is a row of terms, so its indices and even its length may be unknown. */
record ArrayAccess(Log log, LiveObjects live) {
    /** No longer array is looked at as a whole. */
    private static final int LONGEST = 1024;

    /** An array whose length has no more possible values is made once for each. */
    private static final int FEW_LENGTHS = 16;

    List<State> create(State state, Class<?> type, Num length) {
        Classes.requireWhole(type.componentType());
        log.throwsIf(state, length.below(Num.ZERO), "an array's length is negative");
        boolean primitive = type.componentType().isPrimitive();
        if (primitive && length.range().width() >= FEW_LENGTHS) {
            return List.of(state.push(
                    state.create(type, new Contents.Series(RowTerm.Open.of(length, at -> Num.ZERO)))));
        }
        Unreadable.unless(length.range().high() <= LONGEST, "an array is too long");
        return Arithmetic.cases(
                state,
                length,
                0,
                LONGEST,
                (one, size) -> one.push(one.create(
                        type,
                        primitive
                                ? new Contents.Series(new RowTerm.Fixed(Collections.nCopies(size, Num.ZERO)))
                                : new Contents.Cells(Collections.nCopies(size, Value.Nothing.NULL)))));
    }

    static Class<?> type(Value array) {
        if (array instanceof Value.Reference reference && reference.type().isArray()) {
            return reference.type();
        }
        throw new Unreadable("it uses null, or something else that is no array, as an array");
    }

    Contents contents(State state, Value array) {
        boolean primitive = type(array).componentType().isPrimitive();
        if (!(array instanceof Value.Live old)) {
            return state.heap.get(array);
        }
        Unreadable.unless(Array.getLength(old.object()) <= LONGEST, "an array is too long");
        List<Value> values = IntStream.range(0, Array.getLength(old.object()))
                .mapToObj(at -> live.element(old, at))
                .toList();
        return primitive
                ? new Contents.Series(
                        new RowTerm.Fixed(values.stream().map(Value::number).toList()))
                : new Contents.Cells(values);
    }

    RowTerm row(State state, Value array) {
        if (contents(state, array) instanceof Contents.Series series) {
            return series.row();
        }
        throw new Unreadable("this is read for arrays of numbers only");
    }

    Num length(State state, Value array) {
        if (array instanceof Value.Live old && type(old).isArray()) {
            return Num.of(Array.getLength(old.object()));
        }
        Contents contents = contents(state, array);
        return contents instanceof Contents.Series series
                ? series.row().length()
                : Num.of(((Contents.Cells) contents).values().size());
    }

    List<State> load(State state, Value array, Num index) {
        Class<?> element = type(array).componentType();
        requireInside(state, array, index);
        if (element.isPrimitive() && !(array instanceof Value.Live && index.isConstant())) {
            return List.of(state.push(element, row(state, array).at(index)));
        }
        return Arithmetic.cases(
                state,
                index,
                0,
                (int) length(state, array).value() - 1,
                (one, at) -> one.push(
                        element,
                        array instanceof Value.Live old
                                ? live.element(old, at)
                                : ((Contents.Cells) one.heap.get(array))
                                        .values()
                                        .get(at)));
    }

    List<State> store(State state, Value array, Num index, Value value) {
        Class<?> element = type(array).componentType();
        requireInside(state, array, index);
        if (element.isPrimitive()) {
            change(state, array, (at, old) -> at.is(index).choose(value.number(), old));
            return List.of(state);
        }
        Classes.cast(value, element);
        Contents.Cells cells = (Contents.Cells) state.heap.get(State.own(array));
        return Arithmetic.cases(
                state,
                index,
                0,
                cells.values().size() - 1,
                (one, at) -> one.heap.put(State.own(array), cells.with(at, value)));
    }

    private void requireInside(State state, Value array, Num index) {
        log.throwsIf(state, index.inside(Num.ZERO, length(state, array)).not(), "an index is outside its array");
    }

    /** Gives each entry a value that is made from its index and its old value. */
    void change(State state, Value array, BinaryOperator<Num> change) {
        state.heap.put(State.own(array), new Contents.Series(row(state, array).mapped(change)));
    }

    Value copy(State state, Value array) {
        Contents contents = contents(state, array);
        return state.create(
                type(array), contents instanceof Contents.Cells cells ? new Contents.Cells(cells.values()) : contents);
    }

    void sort(State state, Value array) {
        if (!(row(state, array) instanceof RowTerm.Fixed fixed)) {
            throw new Unreadable("an array of unknown length is sorted");
        }
        state.heap.put(State.own(array), new Contents.Series(fixed.sorted()));
    }

    /** {@link System#arraycopy}. */
    void copyRange(State state, Value source, Num from, Value target, Num to, Num count) {
        Unreadable.unless(type(source) == type(target), "it copies between arrays of two types");
        RowTerm copied = row(state, source);
        Truth fits = Truth.all(Stream.of(from, to, count).map(Num.ZERO::atMost))
                .and(from.plus(count).atMost(copied.length()))
                .and(to.plus(count).atMost(length(state, target)));
        log.throwsIf(state, fits.not(), "a copy reaches outside its array");
        change(
                state,
                target,
                (at, old) -> at.inside(to, to.plus(count))
                        .choose(copied.at(at.minus(to).plus(from)), old));
    }
}
