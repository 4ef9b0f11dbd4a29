/** A game's moves as formulas over whole numbers, which can be evaluated and can be given to an SMT solver. */
package org.whowins.core.smt;
