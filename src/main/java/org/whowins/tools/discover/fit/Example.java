package org.whowins.tools.discover.fit;

/** A solved position, and whether the player to move wins it. */
public record Example(int[] row, boolean won) {}
