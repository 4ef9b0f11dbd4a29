package org.whowins.tools.user.bytecode;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a method that is read in place of some of the JDK's, which it names by their {@link Call#key keys}. */
@Retention(RetentionPolicy.RUNTIME)
@interface Models {
    String[] value();
}
