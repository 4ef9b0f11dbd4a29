/**
 * Solves rooted edge geography on a bouquet's real graph, fast enough to try every bouquet of some sixty edges. It never sees a criterion.
 */
package org.whowins.games.geography.bouquet.solver;
