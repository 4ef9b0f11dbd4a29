/** The plain solvers, which know only the rules of a game, and the watch kept over code that may hang. */
package org.whowins.core.solver;
