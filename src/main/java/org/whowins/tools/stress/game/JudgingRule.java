package org.whowins.tools.stress.game;

import java.util.List;
import java.util.function.Predicate;
import org.whowins.core.model.row.Row;

/**
 * A user's rule that neither the prover nor a search has refuted, and that may therefore judge tests.
 *
 * @param hints the numbers written in it
 * @param provedOn the positions on which it is known to be right
 * @param standing what it has survived, in a sentence
 */
public record JudgingRule<T extends Row>(
        Predicate<T> saysWon, List<Integer> hints, Predicate<int[]> provedOn, String standing) {}
