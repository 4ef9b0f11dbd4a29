/** Checks the splay tree's invariants on a running tree, under the names that they bear in its JML. */
package org.whowins.verify.claims.tree;
