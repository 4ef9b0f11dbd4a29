/** The {@code graph} command. */
package org.whowins.cli.graph;
