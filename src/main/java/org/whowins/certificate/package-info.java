/**
 * Checks a winning strategy for edge geography on any graph. The checker generates the moves itself, so whoever made the
 * strategy need not be trusted. JML proves what it accepts, and Lean that this means a win. Imports nothing.
 */
package org.whowins.certificate;
