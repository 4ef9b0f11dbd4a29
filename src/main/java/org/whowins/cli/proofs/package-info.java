/** The {@code verify} and {@code proofs} commands. */
package org.whowins.cli.proofs;
