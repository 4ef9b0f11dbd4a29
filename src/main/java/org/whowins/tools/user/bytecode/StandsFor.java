package org.whowins.tools.user.bytecode;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks the class of a model's objects with the JDK's types that they take the place of. */
@Retention(RetentionPolicy.RUNTIME)
@interface StandsFor {
    Class<?>[] value();
}
