package org.whowins.core.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Case;
import org.whowins.core.model.row.Notable;

/** Many words in a few lines, without losing the one number that differs from the rest. */
final class Abridged {
    private static final int MOST_WORDS = 24;
    private static final int AT_EACH_END = 6;
    private static final int MOST_FROM_THE_MIDDLE = 4;
    private static final int SHORTEST_COUNTED_RUN = 4;
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,10}");

    private Abridged() {}

    /** Equal neighbours are counted. If too much is left, the ends stay, and the notable numbers between them. */
    static String of(List<String> whole) {
        List<String> words = whole.stream().map(Case::brief).toList();
        if (words.size() <= MOST_WORDS) {
            return String.join(" ", words);
        }
        List<List<String>> runs = runs(words, word -> word);
        Set<Integer> notable = notable(runs);
        IntPredicate shown = run -> runs.size() <= MOST_WORDS
                || run < AT_EACH_END
                || run >= runs.size() - AT_EACH_END
                || notable.contains(run);
        StringJoiner text = new StringJoiner(" ");
        for (List<Integer> part : runs(IntStream.range(0, runs.size()).boxed().toList(), shown::test)) {
            if (shown.test(part.get(0))) {
                part.forEach(run -> text.add(counted(runs.get(run))));
            } else {
                text.add("\u2026"
                        + part.stream().mapToInt(run -> runs.get(run).size()).sum() + "\u00A0more\u2026");
            }
        }
        return text.toString();
    }

    /** Cuts a list wherever the key changes. */
    static <T, K> List<List<T>> runs(List<T> items, Function<T, K> key) {
        List<List<T>> runs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= items.size(); end++) {
            if (end == items.size() || !key.apply(items.get(end)).equals(key.apply(items.get(start)))) {
                runs.add(items.subList(start, end));
                start = end;
            }
        }
        return runs;
    }

    private static Set<Integer> notable(List<List<String>> runs) {
        int[] numbered = IntStream.range(0, runs.size())
                .filter(run -> NUMBER.matcher(runs.get(run).get(0)).matches())
                .toArray();
        int[] numbers = Arrays.stream(numbered)
                .map(run -> Integer.parseInt(runs.get(run).get(0)))
                .toArray();
        return Notable.places(numbers, place -> false, MOST_FROM_THE_MIDDLE).stream()
                .map(place -> numbered[place])
                .collect(Collectors.toSet());
    }

    private static String counted(List<String> run) {
        return run.size() < SHORTEST_COUNTED_RUN ? String.join(" ", run) : run.get(0) + "\u00D7" + run.size();
    }
}
