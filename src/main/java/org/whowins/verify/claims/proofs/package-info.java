/** The claims that provers check. They come after the searches, which find a fault in seconds and show it best. */
package org.whowins.verify.claims.proofs;
