/** Scripts of edits to the changing cycle: how they are read, drawn and shrunk. */
package org.whowins.games.cycle.edits;
