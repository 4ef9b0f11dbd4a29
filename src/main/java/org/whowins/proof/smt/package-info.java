/** Verification conditions, and the solvers that decide them. */
package org.whowins.proof.smt;
