/** The two contest formats of the cycle game, for testing a program. */
package org.whowins.games.cycle.contest;
