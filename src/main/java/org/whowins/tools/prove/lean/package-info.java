/** A user's theorem as one Lean file without imports: the lemmas that are copied into it, and Lean's verdict on it. */
package org.whowins.tools.prove.lean;
