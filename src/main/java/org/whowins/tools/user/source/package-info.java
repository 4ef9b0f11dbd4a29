/** Reads a game's or a rule's Java as a formula. Both branches of a condition are run, each under its guard, and a loop over a range that depends on the position becomes a parameter of the moves that it adds. */
package org.whowins.tools.user.source;
