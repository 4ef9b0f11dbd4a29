/** The manifest and the conditions under {@code proofs/}. */
package org.whowins.verify.jml.store;
