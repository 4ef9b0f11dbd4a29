package org.whowins.verify.jml.guard;

/** A place where a proved source breaks a guard. */
public record Violation(String file, int line, String guard, String reason) {
    @Override
    public String toString() {
        return file + ":" + line + ": " + reason + " [" + guard + "]";
    }
}
