package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What each name in a rule means, as Java. The prover reads it, and a rule that is pasted elsewhere carries it. */
public final class RuleNames {
    private RuleNames() {}

    /**
     * @param own the names of a tuple's numbers
     * @param array the name of the position
     */
    public static String definition(String name, List<String> own, String array) {
        String least = "Arrays.stream(@).min().getAsInt()";
        return (own.contains(name)
                        ? "@[" + own.indexOf(name) + "]"
                        : switch (name) {
                            case "w", "lengths" -> "@";
                            case "n", "cycles" -> "@.length";
                            case "sum" -> "Arrays.stream(@).asLongStream().sum()";
                            case "edges" -> "Arrays.stream(@).sum()";
                            case "min" -> least;
                            case "max" -> "Arrays.stream(@).max().getAsInt()";
                            case "xor" -> "Arrays.stream(@).reduce(0, (p_, q_) -> p_ ^ q_)";
                            case "odd" -> "Arrays.stream(@).map(p_ -> p_ & 1).sum()";
                            case "gcd" ->
                                "Arrays.stream(@).mapToObj(java.math.BigInteger::valueOf).reduce(java.math.BigInteger.ZERO, java.math.BigInteger::gcd).intValue()";
                            case "L" -> "IntStream.range(0, @.length).reduce(0, (p_, q_) -> @[q_] < @[p_] ? q_ : p_)";
                            case "R" ->
                                "@.length - 1 - IntStream.range(0, @.length).reduce(0, (p_, q_) -> @[q_] <= @[p_] ? q_ : p_)";
                            default -> throw new IllegalArgumentException("no definition of " + name);
                        })
                .replace("@", array);
    }

    /** The rule as a method that needs only {@code java.util} and {@code java.util.stream}. */
    public static String method(String rule, RowGame<?> game) {
        String array = game.shape().names().contains("w") ? "w_" : "w";
        String declarations = Arrays.stream(game.features().namedIn(rule))
                .mapToObj(game.features().names()::get)
                .filter(name -> !name.name().equals(array))
                .map(name -> {
                    String value = definition(name.name(), game.shape().names(), array);
                    return "    " + (value.contains("asLongStream") ? "long " + name.name() : name.declaration())
                            + " = " + value + ";\n";
                })
                .collect(Collectors.joining());
        return "static boolean firstPlayerWins(int[] " + array + ") {\n" + declarations + "    return " + rule + ";\n}";
    }
}
