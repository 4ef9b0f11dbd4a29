package org.whowins.verify.jml.store;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.whowins.verify.jml.openjml.OpenJml;

/**
 * The record of the last refresh. Digests are SHA-256 of text with LF line ends, uncompressed, so that neither a
 * checkout's line ends nor a system's zlib makes a file look stale.
 *
 * @param seal the {@link Seal} of the sources and the conditions; empty text in format version 1
 * @param statements the lines of each contract, for the next refresh to compare; none in format version 1
 * @param trustedContracts the library members whose contracts the conditions take as given
 * @param sources the digest of each proved file
 */
public record Manifest(
        int formatVersion,
        String seal,
        OpenJml.Build openJml,
        List<String> openJmlOptions,
        Solver z3,
        List<String> trustedContracts,
        SortedMap<String, String> sources,
        List<Entry> conditions,
        SortedMap<String, List<String>> statements) {

    public static final String FILE = "proofs/manifest.json";

    /** @param resourceLimit the work allowed for one condition */
    public record Solver(String version, List<String> options, long resourceLimit) {}

    /** @param cost the work that Z3 needed */
    public record Entry(String method, String file, String sha256, long cost) {}

    public static Manifest parse(String text) {
        return ManifestJson.parse(FILE, text, Manifest.class);
    }

    public String text() {
        return ManifestJson.text(this);
    }

    public static String digest(String text) {
        return DigestUtils.sha256Hex(text);
    }

    /** The digests that are sealed together, by file. */
    public static Map<String, String> sealed(Map<String, String> sources, List<Entry> conditions) {
        Map<String, String> digests = new TreeMap<>(sources);
        conditions.forEach(entry -> digests.put(ConditionFiles.fileOf(entry.method()), entry.sha256()));
        return digests;
    }
}
