package org.whowins.core.model.row;

/** A number with a name and bounds of its own. Parameters stand first in a row, and are never sorted or dropped. */
public record Parameter(String name, int low, int high) {}
