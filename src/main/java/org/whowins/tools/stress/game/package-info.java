/** The contest format of any game on rows, and the cases worth trying in it. */
package org.whowins.tools.stress.game;
