/** The {@code stress} command. */
package org.whowins.cli.stress;
