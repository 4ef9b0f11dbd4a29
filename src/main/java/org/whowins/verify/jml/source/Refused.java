package org.whowins.verify.jml.source;

/** A proved source holds something that the guards cannot read, and therefore cannot vouch for. */
public final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;

    Refused(int line, String reason) {
        super(reason);
        this.line = line;
    }

    public int line() {
        return line;
    }
}
