package org.whowins.tools.user.bytecode;

import java.util.List;

/** What the models can ask of the machine. Like the models, these are read and never run. */
final class Natives {
    private Natives() {}

    /** Calls a lambda of any type, on boxed numbers. */
    static native Object call(Object function, Object argument);

    /** The same for a function that may change nothing, since a stream is free not to call it. */
    static native Object pure(Object function, Object argument);

    static native Object pure(Object function, Object first, Object second);

    /** Calls a function that may change nothing which another value can reach. */
    static native Object apart(Object other, Object function, Object argument);

    /** The boxed numbers of a list. */
    static native int[] numbers(List<Object> list);
}
