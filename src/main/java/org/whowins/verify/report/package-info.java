/** A finished run in words: the verdict in the terminal, the page, and report.json. */
package org.whowins.verify.report;
