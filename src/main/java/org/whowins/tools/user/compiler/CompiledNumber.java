package org.whowins.tools.user.compiler;

import java.util.function.ToLongFunction;

/** The class that is written around the text of a number. It gets the values of the names. */
public interface CompiledNumber extends ToLongFunction<Object[]> {}
