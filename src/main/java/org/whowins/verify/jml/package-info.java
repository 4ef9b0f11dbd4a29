/**
 * Checks and refreshes the JML proofs. OpenJML translates each proved method into a condition, Z3 decides it, and
 * {@code proofs/} keeps the conditions so that Z3 alone can decide them again.
 */
package org.whowins.verify.jml;
