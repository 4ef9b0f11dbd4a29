package org.whowins.tools.graph.format;

/** An edge as a file gives it: by the ids of its ends, which may be declared further down. */
record Link(String source, String target, long line) {}
