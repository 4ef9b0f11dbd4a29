/** Verification conditions, and the solvers that decide them. */
package org.whowins.core.smt.solver;
