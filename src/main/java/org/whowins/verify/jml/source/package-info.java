/**
 * Reads the proved sources, Java and JML together, into one syntax tree. Only a small part of JML is known here, and
 * whatever lies outside it is refused.
 */
package org.whowins.verify.jml.source;
