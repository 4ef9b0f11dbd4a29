package org.whowins.core.report;

import java.util.List;

/** How one list of words became another: what stands between their common start and their common end was replaced. */
public record Change(List<String> before, List<String> after, int start, int end) {
    private static final int SHOWN = 24;

    static Change between(List<String> before, List<String> after) {
        int shorter = Math.min(before.size(), after.size());
        int start = 0;
        while (start < shorter && before.get(start).equals(after.get(start))) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && before.get(before.size() - 1 - end).equals(after.get(after.size() - 1 - end))) {
            end++;
        }
        return new Change(before, after, start, end);
    }

    boolean isNew(int index) {
        return start <= index && index < after.size() - end;
    }

    public String head() {
        return shown(after.subList(0, start));
    }

    public String removed() {
        return shown(before.subList(start, before.size() - end));
    }

    public String added() {
        return shown(after.subList(start, after.size() - end));
    }

    public String tail() {
        return shown(after.subList(after.size() - end, after.size()));
    }

    private static String shown(List<String> words) {
        if (words.size() <= SHOWN) {
            return String.join(" ", words);
        }
        return shown(words.subList(0, SHOWN / 2)) + " \u2026" + (words.size() - SHOWN) + " more\u2026 "
                + shown(words.subList(words.size() - SHOWN / 2, words.size()));
    }
}
