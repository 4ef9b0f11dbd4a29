package org.whowins.verify.claims.fault;

import com.github.javaparser.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.YamlList;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.ProvedSources;

/**
 * An entry of spec/planted-faults.yaml, which explains the keys.
 *
 * @param rejectedAt the method whose proof must fail
 * @param unseen why no search can catch it; empty if one can
 */
record PlantedFault(String id, String what, String in, Map<String, String> replace, String rejectedAt, String unseen) {
    static final String FILE = "spec/planted-faults.yaml";

    PlantedFault {
        if (id == null || what == null || in == null || replace == null) {
            throw new IllegalArgumentException(
                    "a fault has id, what, in and replace, and may have rejectedAt and unseen");
        }
        rejectedAt = Objects.requireNonNullElse(rejectedAt, in);
        unseen = Objects.requireNonNullElse(unseen, "");
    }

    static List<PlantedFault> read(Sources sources) {
        return YamlList.read(sources, FILE, PlantedFault.class);
    }

    /** The file that the fault changes. */
    String file(ProvedCode code) {
        return method(code, in).owner().file();
    }

    /** @throws IllegalArgumentException if the fault no longer fits the sources */
    ProvedSources plant(ProvedSources sources, ProvedCode code) {
        Range range = method(code, in).declaration().getRange().orElseThrow();
        List<String> lines =
                new ArrayList<>(sources.texts().get(file(code)).lines().toList());
        List<String> own = lines.subList(range.begin.line - 1, range.end.line);
        String text = String.join("\n", own);
        for (Map.Entry<String, String> edit : replace.entrySet()) {
            int at = text.indexOf(edit.getKey());
            if (at < 0 || at != text.lastIndexOf(edit.getKey())) {
                throw new IllegalArgumentException(
                        FILE + ", " + id + ": '" + edit.getKey() + "' must occur exactly once in " + in);
            }
            text = text.replace(edit.getKey(), edit.getValue());
        }
        own.clear();
        own.add(text);
        return sources.with(file(code), String.join("\n", lines) + "\n");
    }

    ProvedMethod method(ProvedCode code, String method) {
        return code.methods().stream()
                .filter(candidate -> candidate.id().equals(method))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(FILE + ", " + id + ": there is no method " + method));
    }
}
