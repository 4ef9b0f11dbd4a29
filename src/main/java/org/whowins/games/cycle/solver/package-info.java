/**
 * Solves every cycle of one length up to one weight, 64 positions to a machine word. It never sees a criterion. {@link org.whowins.games.cycle.solver.DenseSolver} has the design note.
 */
package org.whowins.games.cycle.solver;
