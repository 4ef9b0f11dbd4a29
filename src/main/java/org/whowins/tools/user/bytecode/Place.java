package org.whowins.tools.user.bytecode;

import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;

/** Where a number is kept that a loop may pass on from round to round. */
sealed interface Place {
    Num get(State state);

    void set(State state, Num number);

    /** What its type allows. */
    Interval range();

    String name();

    private static Interval rangeOf(Class<?> type) {
        return type == long.class ? Interval.ALL : Interval.INT;
    }

    record Local(int slot, Interval range, String name) implements Place {
        @Override
        public Num get(State state) {
            return state.locals.get(slot).number();
        }

        @Override
        public void set(State state, Num number) {
            state.locals.set(slot, new Value.Scalar(number));
        }
    }

    record InField(Value.Made object, int at) implements Place {
        private Contents.Cells cells(State state) {
            return (Contents.Cells) state.heap.get(object);
        }

        @Override
        public Num get(State state) {
            return cells(state).values().get(at).number();
        }

        @Override
        public void set(State state, Num number) {
            state.heap.put(object, cells(state).with(at, new Value.Scalar(number)));
        }

        @Override
        public Interval range() {
            return rangeOf(Classes.fields(object.type()).get(at).getType());
        }

        @Override
        public String name() {
            return Classes.fields(object.type()).get(at).getName();
        }
    }

    /** In an array whose length is known. */
    record InArray(Value.Made array, int at) implements Place {
        private RowTerm row(State state) {
            return ((Contents.Series) state.heap.get(array)).row();
        }

        @Override
        public Num get(State state) {
            return row(state).at(Num.of(at));
        }

        @Override
        public void set(State state, Num number) {
            state.heap.put(
                    array, new Contents.Series(row(state).mapped((index, old) -> index == Num.of(at) ? number : old)));
        }

        @Override
        public Interval range() {
            return rangeOf(array.type().componentType());
        }

        @Override
        public String name() {
            return "k";
        }
    }
}
