package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.List;

/** What the numbers of a position are to each other. Whatever depends on their places asks here. */
public sealed interface Shape {
    Shape LIST = new Sequence();
    Shape MULTISET = new Multiset();

    /** One number for each name. */
    record Tuple(List<String> names) implements Shape {
        public Tuple {
            names = List.copyOf(names);
        }

        @Override
        public String nameOf(int place) {
            return names.get(place);
        }
    }

    /** A list: any count of numbers, in an order that matters. */
    record Sequence() implements Shape {}

    /** Any count of numbers, whose order does not matter. They are kept ascending. */
    record Multiset() implements Shape {
        @Override
        public int[] arranged(int[] row) {
            Arrays.sort(row);
            return row;
        }
    }

    /** Whether positions come in many lengths. */
    default boolean hasAnyLength() {
        return !(this instanceof Tuple);
    }

    /** The names that the game gives to its numbers. */
    default List<String> names() {
        return List.of();
    }

    /** How a rule speaks of one number. */
    default String nameOf(int place) {
        return "w[" + place + "]";
    }

    /** The same array, in the form in which positions are kept. */
    default int[] arranged(int[] row) {
        return row;
    }
}
