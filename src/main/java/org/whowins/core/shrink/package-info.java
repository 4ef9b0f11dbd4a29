/** Generators, shrinkers and trials through jqwik. */
package org.whowins.core.shrink;
