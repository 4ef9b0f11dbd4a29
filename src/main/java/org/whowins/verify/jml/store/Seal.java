package org.whowins.verify.jml.store;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One digest of all the digests in a record of proofs. Those stand on lines of their own, so git would merge the records of
 * two branches into one that no prover ever saw. Both branches change the seal, and neither's seal fits the merge.
 */
public final class Seal {
    private Seal() {}

    /** The SHA-256 of what {@code sha256sum} prints for these files in the order of their names. */
    public static String of(Map<String, String> digestByFile) {
        return Manifest.digest(new TreeMap<>(digestByFile)
                .entrySet().stream()
                        .map(file -> file.getValue() + "  " + file.getKey() + "\n")
                        .collect(Collectors.joining()));
    }

    /** The complaint about a record whose digests do not give its seal. */
    public static String broken(String file) {
        return file + " is stale: its seal does not match its digests, as happens when two refreshes are merged";
    }

    /** The remark about a record from before there were seals; empty for any other. */
    public static String remark(String file, String seal) {
        return seal.isEmpty()
                ? " " + file
                        + " has format version 1 and is unsealed, so a merge of two refreshes would go unnoticed. A refresh seals it."
                : "";
    }

    /** Only a record of format version 1 may lack its seal. */
    public static boolean isBroken(int formatVersion, String seal, Map<String, String> digestByFile) {
        return !(formatVersion == 1 && seal.isEmpty()) && !seal.equals(of(digestByFile));
    }
}
