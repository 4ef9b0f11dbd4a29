package org.whowins.tools.user.compiler;

import java.util.function.Predicate;

/** The class that is written around a rule's text. It gets the values of the rule's names. */
public interface CompiledRule extends Predicate<Object[]> {}
