/**
 * Solves every cycle of one length up to one weight, 64 positions to a machine word. May import {@code game} and
 * {@code solver}; it never sees a criterion. {@link org.whowins.solver.cycle.DenseSolver} has the design note.
 */
package org.whowins.games.cycle.solver;
