/** The {@code search} command. */
package org.whowins.cli.search;
