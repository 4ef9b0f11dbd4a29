/** What a guess may say. A guess is a term over named numbers of a position, which is evaluated and printed as Java. */
package org.whowins.tools.discover.language;
