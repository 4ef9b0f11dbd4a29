/** Users' heap games: their moves as they run and as terms, and the octal code that they may have. */
package org.whowins.tools.user.heap;
