/**
 * Refuses the constructs with which OpenJML accepts a false claim. Each guard is one class.
 */
package org.whowins.verify.jml.guard;
