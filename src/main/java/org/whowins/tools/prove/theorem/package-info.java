/** A proof as people read, cite and check it: its theorem in words, and its folder. */
package org.whowins.tools.prove.theorem;
