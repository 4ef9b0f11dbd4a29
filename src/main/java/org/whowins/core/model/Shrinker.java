package org.whowins.core.model;

import java.util.stream.Stream;

/** Proposes simpler cases. It knows the game, and nothing of the rule under test. */
@FunctionalInterface
public interface Shrinker<T> {
    /** Valid cases that are strictly smaller in a well-founded order, the boldest first. */
    Stream<T> smaller(T value);
}
