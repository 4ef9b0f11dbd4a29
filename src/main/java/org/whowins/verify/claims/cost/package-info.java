/** Counts the splay tree's rotations on adversarial edits, against the bound derived in spec/amortized-bound.md. */
package org.whowins.verify.claims.cost;
