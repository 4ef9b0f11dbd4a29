package org.whowins.tools.discover.language;

import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** All that one search may use: some quantities, small constants, and the operations of some families. */
public record Vocabulary(Lexicon lexicon, List<Quantity> named, Set<Family> families) {
    private static final int GREATEST_CONSTANT = 10;

    public List<Quantity> quantities() {
        return Stream.concat(LongStream.rangeClosed(0, GREATEST_CONSTANT).mapToObj(Quantity::constant), named.stream())
                .toList();
    }

    public List<Sign> signs() {
        return families.contains(Family.PRODUCTS)
                ? List.of(Sign.values())
                : List.of(Sign.ADD, Sign.DISTANCE, Sign.REMAINDER);
    }

    public List<NumberFunction> functions() {
        return Stream.of(NumberFunction.values())
                .filter(function -> families.contains(function.family()))
                .toList();
    }

    public List<NumberProperty> properties() {
        return Stream.of(NumberProperty.values())
                .filter(property -> property.isAmong(families))
                .toList();
    }
}
