/** Proves a rule for a game on numbers, for all values, by induction with Z3. */
package org.whowins.tools.prove;
