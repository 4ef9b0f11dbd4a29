/** The jobs that take any game, and users' games themselves. */
package org.whowins.tools;
