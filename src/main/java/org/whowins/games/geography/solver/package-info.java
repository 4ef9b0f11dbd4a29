/**
 * Edge geography on any graph, by the rules alone. {@link org.whowins.solver.graph.GraphSolver} is the door. May
 * import {@code game}.
 */
package org.whowins.games.geography.solver;
