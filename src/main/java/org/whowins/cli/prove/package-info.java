/** The {@code prove} and {@code discover} commands. */
package org.whowins.cli.prove;
