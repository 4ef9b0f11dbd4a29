/** A game or a rule as terms, whichever language it was written in. The prover works on these. */
package org.whowins.tools.user.formula;
