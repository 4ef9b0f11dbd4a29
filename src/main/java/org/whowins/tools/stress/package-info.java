/** Tests a user's program on a contest's format, and shrinks the input on which it fails. The search is a plain loop
 * and no jqwik property, since jqwik keeps every candidate and these are megabytes each. */
package org.whowins.tools.stress;
