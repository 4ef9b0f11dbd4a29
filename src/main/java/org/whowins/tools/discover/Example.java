package org.whowins.tools.discover;

/** A solved starting position. */
record Example(int[] row, boolean won) {}
