/** Who wins one position, and how: by the solver for any game, and by the proved criteria for the built-in ones. */
package org.whowins.tools.solve;
