/** Runs a program that nobody vouches for: within limits of time and output, and leaving no process behind. */
package org.whowins.tools.stress.program;
