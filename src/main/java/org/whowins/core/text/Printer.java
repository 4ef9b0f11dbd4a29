package org.whowins.core.text;

import java.io.IOException;

/** Where a long result goes, a piece at a time. */
@FunctionalInterface
public interface Printer {
    /** @throws IOException if nobody takes it any more, so that the work can stop */
    void print(String text) throws IOException;
}
