/**
 * Prints the proof of a user's rule as a theorem in Lean. Z3 only advises here, on which cases to tell apart and which facts to
 * cite. Lean checks every step, so a fault in this package can spoil the statement, but cannot prove a false one.
 */
package org.whowins.tools.prove.lean.rule;
