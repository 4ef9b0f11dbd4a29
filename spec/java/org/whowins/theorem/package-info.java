/**
 * The theorems that the criteria name the winner, proved with OpenJML for all sizes. May import only {@code criterion}.
 *
 * <p>To check what is proved, read {@code CycleRules} with {@code CycleTheorem}, and {@code BouquetRules} with
 * {@code BouquetTheorem}; {@code Tallies} and {@code OddCount} define a sum and a count, and {@code Instances} meets each
 * precondition. The lemmas only guide the prover, and so does a term after a last colon in a quantifier.
 */
package org.whowins.theorem;
