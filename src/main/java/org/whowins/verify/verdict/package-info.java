/** One verification from start to end: it matches the evidence to the claims, and always writes the report. */
package org.whowins.verify.verdict;
