/** A user's own game on a row of numbers, judged by the solver alone. */
package org.whowins.tools.user;
