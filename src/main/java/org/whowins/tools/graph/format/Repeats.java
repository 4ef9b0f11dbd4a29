package org.whowins.tools.graph.format;

/** What to do with several edges between the same two vertices. */
public enum Repeats {
    /** Follow the format, and refuse an edge list, which does not say. */
    ASK,
    KEEP,
    MERGE
}
