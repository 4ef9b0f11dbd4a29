/** Theorems about heap games: a period of the Grundy values, by Guy and Smith's theorem, in words, in Java and in Lean. */
package org.whowins.tools.prove.heap;
