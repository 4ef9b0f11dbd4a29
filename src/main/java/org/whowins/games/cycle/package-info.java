/** The edge-weight game on a cycle. */
package org.whowins.games.cycle;
