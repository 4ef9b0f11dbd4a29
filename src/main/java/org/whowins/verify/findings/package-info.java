/** The claims as spec/claims.yaml states them, what a run is asked to check, and what it found for each claim. */
package org.whowins.verify.findings;
