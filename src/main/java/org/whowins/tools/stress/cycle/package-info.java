/** The cycle game's contest formats, and the cases worth trying in them. */
package org.whowins.tools.stress.cycle;
