package org.whowins.core.smt;

import java.util.function.LongBinaryOperator;

/**
 * What a term does, in each language that it is written in. Truth is 1 or 0. A division by a number that it is not defined
 * for gives 0, so that every term has one value in all of them.
 */
public enum Op {
    NUMBER("", "", "", null),
    TRUTH("", "", "", null),
    VARIABLE("", "", "", null),
    IF("(%s ? %s : %s)", "ite", "ite", null),
    /** Over all the parameters in its argument. */
    FOR_ALL("", "", "", null),
    NOT("!%s", "not", "not", (a, b) -> 1 - a),
    AND("(%s && %s)", "and", "and", (a, b) -> a & b),
    OR("(%s || %s)", "or", "or", (a, b) -> a | b),
    EQUAL("(%s == %s)", "=", "=", (a, b) -> a == b ? 1 : 0),
    LESS("(%s < %s)", "<", "bvslt", (a, b) -> a < b ? 1 : 0),
    ADD("(%s + %s)", "+", "bvadd", Math::addExact),
    SUBTRACT("(%s - %s)", "-", "bvsub", Math::subtractExact),
    MULTIPLY("(%s * %s)", "*", "bvmul", Math::multiplyExact),
    DIVIDE("(%s / %s)", "java-div", "java-div", (a, b) -> b == 0 ? 0 : a / b),
    REMAINDER("(%s %% %s)", "java-rem", "java-rem", (a, b) -> b == 0 ? 0 : a % b),
    FLOOR_DIVIDE("Math.floorDiv(%s, %s)", "floor-div", "floor-div", (a, b) -> b > 0 ? Math.floorDiv(a, b) : 0),
    MODULO("Math.floorMod(%s, %s)", "floor-mod", "floor-mod", (a, b) -> b > 0 ? Math.floorMod(a, b) : 0),
    MIN("Math.min(%s, %s)", "least", "least", Math::min),
    MAX("Math.max(%s, %s)", "greatest", "greatest", Math::max),
    XOR("(%s ^ %s)", "bit-xor", "bvxor", (a, b) -> a ^ b),
    BIT_AND("(%s & %s)", "bit-and", "bvand", (a, b) -> a & b),
    BIT_OR("(%s | %s)", "bit-or", "bvor", (a, b) -> a | b);

    final String java;
    final String onIntegers;
    final String onBits;
    final LongBinaryOperator meaning;

    Op(String java, String onIntegers, String onBits, LongBinaryOperator meaning) {
        this.java = java;
        this.onIntegers = onIntegers;
        this.onBits = onBits;
        this.meaning = meaning;
    }

    public boolean isBitwise() {
        return this == XOR || this == BIT_AND || this == BIT_OR;
    }
}
