package org.whowins.tools.graph.format;

import java.nio.charset.Charset;
import java.util.List;

/**
 * What the user has said about a file.
 *
 * @param format null to tell it from the input
 * @param columns the two columns of an edge list that hold the ends; none to tell them from the header
 * @param encoding null to detect it
 */
public record Reading(Repeats repeats, GraphFormat format, List<String> columns, Charset encoding) {
    public Reading(Repeats repeats, GraphFormat format) {
        this(repeats, format, List.of(), null);
    }
}
