package org.whowins.discover;

/** A solved starting position. */
record Example(int[] row, boolean won) {}
