/**
 * Reading graph files; {@link org.whowins.format.graph.GraphStream} is the door. May import {@code game}.
 *
 * <p>JGraphT's importers are not used, since each would change a game without a word: they drop what follows a graph6
 * string, and read a digraph, a strict graph or directed GraphML like any other. The tests use its exporters.
 */
package org.whowins.games.geography.format;
