/** Finds, shrinks and explains a counterexample to a rule for who wins any game. */
package org.whowins.tools.refute;
