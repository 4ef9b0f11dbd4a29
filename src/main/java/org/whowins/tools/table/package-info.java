/** Solves a box of positions and lays it out, so that a pattern can be seen. */
package org.whowins.tools.table;
