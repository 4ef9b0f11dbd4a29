package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What the numbers of a position are to each other. Whatever depends on their places asks here. */
public sealed interface Shape {
    Shape LIST = new Sequence(List.of());
    Shape MULTISET = new Multiset(List.of());

    /** One number for each name. */
    record Tuple(List<Parameter> parameters, List<String> others) implements Shape {
        public Tuple(List<String> names) {
            this(List.of(), List.copyOf(names));
        }

        @Override
        public Tuple with(List<Parameter> leading) {
            return new Tuple(leading, others);
        }

        @Override
        public List<String> names() {
            return Stream.concat(Shape.super.names().stream(), others.stream()).toList();
        }
    }

    /** A list: any count of numbers, in an order that matters. */
    record Sequence(List<Parameter> parameters) implements Shape {
        @Override
        public Sequence with(List<Parameter> leading) {
            return new Sequence(leading);
        }
    }

    /** Any count of numbers, whose order does not matter. They are kept ascending. */
    record Multiset(List<Parameter> parameters) implements Shape {
        @Override
        public Multiset with(List<Parameter> leading) {
            return new Multiset(leading);
        }

        @Override
        public int[] arranged(int[] row) {
            Arrays.sort(row, Math.min(row.length, parameters.size()), row.length);
            return row;
        }
    }

    /** The numbers that stand before all others. */
    List<Parameter> parameters();

    /** The same shape with these parameters in the place of its own. */
    Shape with(List<Parameter> leading);

    /** The place of the first number that is no parameter. */
    default int firstOther() {
        return parameters().size();
    }

    /** Whether positions come in many lengths. */
    default boolean hasAnyLength() {
        return !(this instanceof Tuple);
    }

    /** The names that the game gives to its numbers, from the first place on. */
    default List<String> names() {
        return parameters().stream().map(Parameter::name).toList();
    }

    /** How a rule speaks of one number. */
    default String nameOf(int place) {
        List<String> names = names();
        return place < names.size() ? names.get(place) : "w[" + (place - firstOther()) + "]";
    }

    /** The same array, in the form in which positions are kept. */
    default int[] arranged(int[] row) {
        return row;
    }
}
