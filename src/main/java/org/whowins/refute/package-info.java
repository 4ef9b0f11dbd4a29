/** Finds, shrinks and explains counterexamples to rules for who wins: users' rules, and the standing wrong ones. */
package org.whowins.refute;
