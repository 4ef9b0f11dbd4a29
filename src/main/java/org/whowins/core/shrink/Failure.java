package org.whowins.core.shrink;

/**
 * What went wrong on one case.
 *
 * @param subject the code under test, such as "the rule"
 * @param cause a {@link Disagreement}, or what that code threw
 */
public record Failure<T>(T position, String subject, Throwable cause) {
    public boolean threw() {
        return !(cause instanceof Disagreement);
    }

    public String said() {
        return cause instanceof Disagreement wrong ? wrong.said() : "it threw " + cause;
    }

    public String truth() {
        return cause instanceof Disagreement wrong ? wrong.truth() : "the case is valid";
    }
}
