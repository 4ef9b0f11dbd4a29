/** Reading graph files, through {@link org.whowins.tools.graph.format.GraphStream}. JGraphT imports GML and GEXF. Its other importers would change a game without a word: they drop what follows a graph6 string, and read a digraph, a strict graph or directed GraphML like any other. */
package org.whowins.tools.graph.format;
