/**
 * Checks of the prover of users' rules: its formulas against the JVM, and its conclusions against the solver. The programs
 * are written from the text files beside these classes.
 */
package org.whowins.verify.claims.prover;
