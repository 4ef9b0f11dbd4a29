package org.whowins.verify.claims.lifecycle;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** Marks a jqwik property as a check of claims in spec/claims.yaml. The property may ask for a {@link Check} parameter. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@AddLifecycleHook(ClaimHook.class)
public @interface Claim {
    /** The claims that it supports. */
    String[] value();

    /** The id by which they name it. Of a method that reports several checks, how their ids begin. */
    String check();

    /** The code under test, as a counterexample names it. */
    String subject() default "";

    /** What a search tries, in words. */
    String cases() default "";

    /** How many cases an exhaustive search must meet. */
    long count() default 0;

    /** Whether only a deep run makes it. */
    boolean deep() default false;

    /** The seconds after which one case is taken to hang. */
    int patience() default 30;
}
