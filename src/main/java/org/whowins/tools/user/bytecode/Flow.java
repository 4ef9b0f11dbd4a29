package org.whowins.tools.user.bytecode;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The model of a stream of any kind. It hands its elements, with numbers boxed, to a sink, one at a time as the JDK does. */
@StandsFor({Stream.class, IntStream.class, LongStream.class})
final class Flow {
    /** What a sink answers if it wants more. */
    static final int MORE = 0;

    /** What a sink answers if it has had enough. Each {@code takeWhile} on the way back adds 1, to tell it from its own stop. */
    static final int ENOUGH = 1;

    interface Sink {
        int accept(Object element);
    }

    interface Source {
        /** Gives the answer of the sink that stopped it, or {@link #MORE} at the end. */
        int feed(Sink sink);
    }

    private final Source source;
    private boolean used;

    Flow(Source source) {
        this.source = source;
    }

    Source take() {
        if (used) {
            throw new IllegalStateException();
        }
        used = true;
        return source;
    }

    void each(Consumer<Object> action) {
        take().feed(element -> {
            action.accept(element);
            return MORE;
        });
    }
}
