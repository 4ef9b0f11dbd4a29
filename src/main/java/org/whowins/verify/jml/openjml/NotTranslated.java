package org.whowins.verify.jml.openjml;

/** OpenJML ran, and objected to the sources or left a method out. */
public final class NotTranslated extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NotTranslated(String message) {
        super(message);
    }
}
