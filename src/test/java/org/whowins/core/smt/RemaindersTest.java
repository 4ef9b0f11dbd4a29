package org.whowins.core.smt;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RemaindersTest {
    private static final List<Op> OPS =
            List.of(Op.ADD, Op.SUBTRACT, Op.MIN, Op.MAX, Op.REMAINDER, Op.MODULO, Op.MULTIPLY, Op.IF);

    @Property(tries = 3000, seed = "1")
    void aSplitTermKeepsItsValue(
            @ForAll Random random,
            @ForAll @IntRange(min = -50, max = 50) int x,
            @ForAll @IntRange(min = -50, max = 50) int y) {
        Term term = term(random, 3).apply(random.nextBoolean() ? Op.REMAINDER : Op.MODULO, Term.of(random.nextInt(9)));
        long[] variables = Term.variablesOf(new int[] {x, y});
        assertEquals(term.at(variables), Remainders.split(term).at(variables), term.text(List.of("x", "y")));
    }

    private static Term term(Random random, int depth) {
        if (depth == 0 || random.nextInt(3) == 0) {
            return random.nextBoolean() ? Term.variable(random.nextInt(2)) : Term.of(random.nextInt(12) - 3);
        }
        Op op = OPS.get(random.nextInt(OPS.size()));
        Term left = term(random, depth - 1);
        Term right = term(random, depth - 1);
        return op == Op.IF ? left.below(Term.ZERO).choose(right, left) : left.apply(op, right);
    }
}
