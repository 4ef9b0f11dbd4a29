/** Users' heap games: their moves, checked as they run, and the octal code that they may have. */
package org.whowins.tools.user.heap;
