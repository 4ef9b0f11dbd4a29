package org.whowins.tools.prove.lean;

/**
 * What became of a theorem in Lean.
 *
 * @param words whole sentences, for the terminal and the page
 */
public record LeanVerdict(Status status, String words) {
    public enum Status {
        /** Lean accepted the file in this run. */
        CHECKED,
        /** There is a file, on which no Lean has given a verdict. */
        WRITTEN,
        /** Lean rejected the file, so there is none. */
        REJECTED,
        /** No file can be written. */
        NONE
    }

    /** @param reason ends the sentence "There is no Theorem.lean, since ..." */
    public static LeanVerdict none(String reason) {
        return new LeanVerdict(Status.NONE, "There is no " + TheoremFile.NAME + ", since " + reason + ".");
    }

    public boolean hasFile() {
        return status == Status.CHECKED || status == Status.WRITTEN;
    }

    /**
     * What follows the other means of the proof in a citation.
     *
     * @param scope says what was checked, if that is not the whole theorem
     */
    public String inCitation(String scope) {
        return switch (status) {
            case CHECKED -> ", and " + scope + "checked by Lean " + LeanLibrary.version();
            case WRITTEN -> ". A proof in Lean was written and not checked";
            case REJECTED, NONE -> "";
        };
    }

    /** The value of the JSON key {@code lean}, which is null without a file. */
    public String json() {
        return switch (status) {
            case CHECKED -> "checked";
            case WRITTEN -> "written";
            case REJECTED, NONE -> null;
        };
    }
}
