package org.whowins.tools.discover.language;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Point;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * The words that guesses are made of. A word is a variable whose name is Java text and whose value is a function of the
 * position: a name of the game's rules, or something for which terms have no operation, such as a count of primes.
 */
public final class Lexicon {
    enum Type {
        INT,
        LONG,
        /** Java's {@code boolean}, whose word is 1 or 0. */
        BOOLEAN
    }

    private record Word(Type type, ToLongFunction<int[]> meaning) {}

    private record Listed(ListVariable list, UnaryOperator<int[]> entries) {}

    private final Map<Variable, Word> words = new HashMap<>();

    /** By the variable of its length, which a term mentions if it reads an entry. */
    private final Map<Variable, Listed> lists = new HashMap<>();

    /** @param java a name, or an expression that needs no brackets, of type {@code int} */
    public Variable intWord(String java, Interval range, ToLongFunction<int[]> meaning) {
        return word(java, Type.INT, range, meaning);
    }

    public Variable longWord(String java, Interval range, ToLongFunction<int[]> meaning) {
        return word(java, Type.LONG, range, meaning);
    }

    public Truth testWord(String java, Predicate<int[]> meaning) {
        return word(java, Type.BOOLEAN, new Interval(0, 1), row -> meaning.test(row) ? 1 : 0)
                .is(Num.ONE);
    }

    private Variable word(String java, Type type, Interval range, ToLongFunction<int[]> meaning) {
        Variable variable = new Variable(java, range);
        words.put(variable, new Word(type, meaning));
        return variable;
    }

    ListVariable list(String java, Interval range, UnaryOperator<int[]> entries) {
        Variable length = new Variable(java + ".length", new Interval(0, Integer.MAX_VALUE));
        ListVariable list = new ListVariable(java, length, range);
        lists.put(length, new Listed(list, entries));
        return list;
    }

    /** The entries of a list in a position. */
    public int[] entries(ListVariable list, int[] row) {
        return lists.get(list.length()).entries.apply(row);
    }

    /** Empty for the index of a fold, which is no word. */
    Optional<Type> type(Variable variable) {
        return lists.containsKey(variable)
                ? Optional.of(Type.INT)
                : Optional.ofNullable(words.get(variable)).map(Word::type);
    }

    /** A name for a lambda's parameter, which Java does not allow to hide a name of the game. */
    public String unused(String name) {
        return words.keySet().stream().anyMatch(word -> word.name().equals(name)) ? unused(name + "_") : name;
    }

    /** The lambda that combines two numbers by exclusive or. */
    public String xorLambda() {
        return "(%1$s, %2$s) -> %1$s ^ %2$s".formatted(unused("p"), unused("q"));
    }

    public ToLongFunction<int[]> code(Num number) {
        Function<int[], Point> at = pointFor(number);
        return row -> at.apply(row).value(number);
    }

    public Predicate<int[]> code(Truth truth) {
        Function<int[], Point> at = pointFor(truth);
        return row -> at.apply(row).holds(truth);
    }

    private Function<int[], Point> pointFor(Term term) {
        Point point = new Point();
        List<Consumer<int[]>> setters =
                term.variables().stream().map(word -> setter(word, point)).toList();
        return row -> {
            setters.forEach(setter -> setter.accept(row));
            return point;
        };
    }

    private Consumer<int[]> setter(Variable variable, Point point) {
        Listed listed = lists.get(variable);
        if (listed != null) {
            return row -> point.set(
                    listed.list,
                    Arrays.stream(listed.entries.apply(row)).asLongStream().toArray());
        }
        ToLongFunction<int[]> meaning = words.get(variable).meaning;
        return row -> point.set(variable, meaning.applyAsLong(row));
    }

    public String java(Truth truth) {
        return new RuleText(this).of(truth).text();
    }

    public String java(Num number) {
        return new RuleText(this).of(number).text();
    }

    /** For a number whose values all fit an {@code int}, whatever type its Java has. */
    public String javaAsInt(Num number) {
        return new RuleText(this).asInt(number);
    }
}
