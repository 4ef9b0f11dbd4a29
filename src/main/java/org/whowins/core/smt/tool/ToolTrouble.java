package org.whowins.core.smt.tool;

/** A tool is missing, broken or too slow. That decides nothing about the proofs. */
public final class ToolTrouble extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ToolTrouble(String message) {
        super(message);
    }

    public ToolTrouble(String message, Throwable cause) {
        super(message, cause);
    }
}
