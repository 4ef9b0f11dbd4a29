/**
 * Games on heaps that do not affect each other. The Grundy value of several heaps is the xor of their values (Sprague
 * and Grundy), so only single heaps are solved.
 */
package org.whowins.core.solver.heap;
