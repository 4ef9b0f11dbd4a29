package org.whowins.tools.table;

import org.whowins.core.solver.OutcomeClass;

/** What the values of a table stand for. */
public enum Legend {
    GRUNDY_VALUES("Grundy values; # is 0, and lost."),
    /** 1 is won. For mis&egrave;re play, and where only the winners were within reach. */
    WINNERS("# is lost, and . is won."),
    /** The ordinals of a partizan game's outcome classes, in which "lost" means that Left loses when moving first. */
    OUTCOMES("L and R win whoever begins. At N the player who begins wins, and at P the other.");

    private final String key;

    Legend(String key) {
        this.key = key;
    }

    static OutcomeClass outcome(int value) {
        return OutcomeClass.values()[value];
    }

    boolean isLost(int value) {
        return this == OUTCOMES ? !outcome(value).leftWinsMovingFirst() : value == 0;
    }

    String symbol(int value) {
        return switch (this) {
            case GRUNDY_VALUES -> value == 0 ? "#" : Integer.toString(value);
            case WINNERS -> value == 0 ? "#" : ".";
            case OUTCOMES -> outcome(value).name();
        };
    }

    /** The same with one character to a position. */
    Legend narrow() {
        return this == GRUNDY_VALUES ? WINNERS : this;
    }

    /** How to read the symbols. */
    String key() {
        return key;
    }
}
