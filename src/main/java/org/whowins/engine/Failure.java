package org.whowins.engine;

import org.whowins.game.Judgement;

/** What went wrong on one position. */
public sealed interface Failure<T> {
    T position();

    /** Shrinking keeps to one way of failing. */
    boolean isLike(Failure<T> other);

    /** The rule named the wrong winner. */
    record Wrong<T>(T position, Judgement truth) implements Failure<T> {
        @Override
        public boolean isLike(Failure<T> other) {
            return other instanceof Wrong;
        }
    }

    /** The rule threw, or the condition that narrows the positions did. */
    record Threw<T>(T position, boolean inCondition, Throwable thrown) implements Failure<T> {
        @Override
        public boolean isLike(Failure<T> other) {
            return other instanceof Threw<T> threw
                    && threw.inCondition == inCondition
                    && threw.thrown.getClass() == thrown.getClass();
        }
    }
}
