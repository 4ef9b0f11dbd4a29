/** What turns a jqwik property into evidence: the {@code @Claim} annotation, its hook, and the run that collects the results. */
package org.whowins.verify.claims.lifecycle;
