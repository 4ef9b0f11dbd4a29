/** Games whose positions are rows of numbers. */
package org.whowins.core.model.row;
