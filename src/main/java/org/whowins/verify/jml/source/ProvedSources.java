package org.whowins.verify.jml.source;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.whowins.core.report.evidence.Sources;

/**
 * The text of every proved file, read once, so that the guards, the prover and the digests all see the same.
 *
 * @param texts by path from the top level, with LF line ends
 */
public record ProvedSources(SortedMap<String, String> texts) {
    public static final List<String> FOLDERS = List.of(
            "spec/java",
            "src/main/java/org/whowins/certificate",
            "src/main/java/org/whowins/criterion",
            "src/main/java/org/whowins/splay");

    public ProvedSources {
        texts = Collections.unmodifiableSortedMap(new TreeMap<>(texts));
    }

    public static ProvedSources read(Sources sources) {
        SortedMap<String, String> texts = new TreeMap<>();
        FOLDERS.stream()
                .flatMap(folder -> sources.list(folder).stream())
                .filter(file -> file.endsWith(".java"))
                .forEach(file -> texts.put(file, sources.text(file)));
        return new ProvedSources(texts);
    }

    /** The simple name of the class that a file holds. */
    public static String className(String file) {
        return file.substring(file.lastIndexOf('/') + 1, file.length() - ".java".length());
    }

    public List<String> classFiles() {
        return texts.keySet().stream()
                .filter(file -> !file.endsWith("/package-info.java"))
                .toList();
    }

    public ProvedSources with(String file, String text) {
        SortedMap<String, String> changed = new TreeMap<>(texts);
        changed.put(file, text);
        return new ProvedSources(changed);
    }

    public SortedMap<String, String> digests() {
        SortedMap<String, String> digests = new TreeMap<>(texts);
        digests.replaceAll((file, text) -> DigestUtils.sha256Hex(text));
        return digests;
    }
}
