/** Guesses who wins a game from its solved positions. */
package org.whowins.tools.discover;
