/** Terms as SMT-LIB that any solver reads. */
package org.whowins.core.smt.script;
