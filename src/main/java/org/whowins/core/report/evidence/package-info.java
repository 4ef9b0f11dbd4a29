/** Claims, what a run finds out about them, and what a run is given. */
package org.whowins.core.report.evidence;
