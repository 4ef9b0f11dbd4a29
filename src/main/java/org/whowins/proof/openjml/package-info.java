/** Has OpenJML translate proved sources into conditions. */
package org.whowins.proof.openjml;
