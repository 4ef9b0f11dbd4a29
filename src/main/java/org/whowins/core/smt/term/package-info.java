/**
 * Terms over the whole numbers. A {@link org.whowins.core.smt.term.Num} is a number and a
 * {@link org.whowins.core.smt.term.Truth} is true or false. Both are simplified as they are built, and whatever works on them
 * is a {@link org.whowins.core.smt.term.Visitor}.
 */
package org.whowins.core.smt.term;
