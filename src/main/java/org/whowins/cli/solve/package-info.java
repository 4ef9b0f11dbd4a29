/** The commands that say who wins one position. */
package org.whowins.cli.solve;
