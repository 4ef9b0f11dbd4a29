package org.whowins.verify.archive;

import java.util.List;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.Latex;
import org.whowins.verify.findings.YamlList;

/** An entry of spec/sources.yaml: someone else's work, and the claims that rest on it. */
public record CitedWork(String key, List<String> claims, String author, String title, String year, String place) {
    public static List<CitedWork> read(Sources sources) {
        return sources.has("spec/sources.yaml")
                ? YamlList.read(sources, "spec/sources.yaml", CitedWork.class)
                : List.of();
    }

    public String bibtex() {
        return "@misc{%s,\n  author = {%s},\n  title = {{%s}},\n  year = {%s},\n  howpublished = {%s}\n}"
                .formatted(key, Latex.of(author), Latex.of(title), year, Latex.of(place));
    }
}
