package org.whowins.core.model;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The names that a rule may use.
 *
 * @param values a position's values in the order of the names; arrays must be new, since a rule can write to them. A costly value may be a {@link Supplier}, which is asked only if needed.
 */
public record Features<T>(List<Name> names, Values<T> values) {
    public interface Values<T> {
        /** @param wanted the places of the values that will be looked at; the others may be left out */
        Object[] of(T position, int[] wanted);
    }
    /**
     * @param type a primitive type, {@code int[]}, or JGraphT's graph
     * @param partial whether this is an {@code int} whose value may be {@link Undefined}
     */
    public record Name(String name, Class<?> type, boolean partial) {
        public static Name of(String name, Class<?> type) {
            return new Name(name, type, false);
        }

        public static Name ofInt(String name) {
            return of(name, int.class);
        }

        public static Name ofPartialInt(String name) {
            return new Name(name, int.class, true);
        }

        public String declaration() {
            return source() + " " + name;
        }

        /** The type as Java spells it. */
        public String source() {
            return type.isInterface() ? type.getName() + "<Integer, DefaultEdge>" : type.getSimpleName();
        }
    }

    public Features {
        names = List.copyOf(names);
    }

    /** For values that are quickest to compute together. */
    public Features(List<Name> names, Function<T, Object[]> values) {
        this(names, (position, wanted) -> values.apply(position));
    }

    public Object[] all(T position) {
        return values.of(position, IntStream.range(0, names.size()).toArray());
    }

    public static Object known(Object value) {
        return value instanceof Supplier<?> costly ? costly.get() : value;
    }

    /** The places of the names that occur in a rule. */
    public int[] namedIn(String rule) {
        return IntStream.range(0, names.size())
                .filter(index -> rule.contains("\\u")
                        || Pattern.compile("(?<!\\p{javaJavaIdentifierPart})"
                                        + Pattern.quote(names.get(index).name()) + "(?!\\p{javaJavaIdentifierPart})")
                                .matcher(rule)
                                .find())
                .toArray();
    }

    /** The names of the numbers and truth values. */
    public List<String> plainNames() {
        return names.stream()
                .filter(name -> name.type().isPrimitive())
                .map(Name::name)
                .toList();
    }

    /** Their values, with empty text for one that is {@link Undefined}. */
    public List<Object> plainValues(T position) {
        Object[] all = all(position);
        return IntStream.range(0, all.length)
                .filter(index -> names.get(index).type().isPrimitive())
                .mapToObj(index -> known(all[index]))
                .map(value -> value instanceof Undefined ? "" : value)
                .toList();
    }

    /** The same as {@code n = 2, min = 0}. */
    public String facts(T position) {
        List<Object> facts = plainValues(position);
        return IntStream.range(0, facts.size())
                .filter(index -> !facts.get(index).equals(""))
                .mapToObj(index -> plainNames().get(index) + " = " + facts.get(index))
                .collect(Collectors.joining(", "));
    }

    public String reminder() {
        return "Write one Java boolean expression. The names are " + this + ".";
    }

    @Override
    public String toString() {
        return names.stream()
                .map(name -> name.name()
                        + (name.type() == int.class ? "" : " (" + name.type().getSimpleName() + ")"))
                .collect(Collectors.joining(", "));
    }
}
