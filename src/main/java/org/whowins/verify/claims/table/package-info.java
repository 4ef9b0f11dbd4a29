/** Compares the Java rules and criteria with the table that Lean printed. */
package org.whowins.verify.claims.table;
