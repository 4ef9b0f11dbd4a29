/** The {@code refute} command. */
package org.whowins.cli.refute;
