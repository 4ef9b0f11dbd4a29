/** Compares the Java rules and criteria with the table that Lean printed. May import all that {@code check} may. */
package org.whowins.claims.table;
