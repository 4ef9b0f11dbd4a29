/**
 * Lists of unknown length, for a solver that knows only numbers. Each fold becomes a variable, of which some facts are said. Every
 * fact is true of the real folds, so a formula that contradicts them is false for lists of every length. No invariant is
 * searched for, and no quantifier is left to the solver.
 */
package org.whowins.tools.prove.lists;
