/** Has OpenJML translate proved sources into conditions. */
package org.whowins.verify.jml.openjml;
