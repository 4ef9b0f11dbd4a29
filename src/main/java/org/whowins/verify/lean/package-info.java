/** Builds the Lean proofs, or compares them with the record of their last build. */
package org.whowins.verify.lean;
