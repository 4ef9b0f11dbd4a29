/**
 * Edge geography on any graph, by the rules alone. {@link org.whowins.games.geography.solver.GraphSolver} is the entry point.
 */
package org.whowins.games.geography.solver;
