/** Compares a criterion with a solver on every position in a box. */
package org.whowins.tools.search;
