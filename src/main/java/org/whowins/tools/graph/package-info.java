/** Edge geography on the graphs in a file. */
package org.whowins.tools.graph;
