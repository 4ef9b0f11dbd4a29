/** The claims' properties: our criteria and our tree against the solver and a plain list. */
package org.whowins.claims;
