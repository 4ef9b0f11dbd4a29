/** Ways to fit a rule to solved positions. They see neither a game nor a solver, and what they offer is only a guess. */
package org.whowins.tools.discover.fit;
