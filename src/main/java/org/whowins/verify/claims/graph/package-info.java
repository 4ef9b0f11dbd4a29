/** The fast graph solver against the plain one. */
package org.whowins.verify.claims.graph;
