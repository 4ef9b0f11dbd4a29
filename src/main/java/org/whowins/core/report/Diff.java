package org.whowins.core.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.diff.CommandVisitor;
import org.apache.commons.text.diff.StringsComparator;

/** Which words of one list were kept, removed and added to make another. */
final class Diff {
    /** Myers's method takes time in the square of the length. Past this, all between the common start and end counts as replaced. */
    private static final int MOST_COMPARED = 4000;

    enum Fate {
        KEPT,
        REMOVED,
        ADDED
    }

    record Word(Fate fate, String text) {}

    private Diff() {}

    /** Lists of one length are compared place by place, unless shifting their words explains more. */
    static List<Word> between(List<String> before, List<String> after) {
        List<Word> shifted = shortest(before, after);
        if (before.size() != after.size()) {
            return shifted;
        }
        List<Word> inPlace = placeByPlace(before, after);
        return kept(shifted) > kept(inPlace) + 1 ? shifted : inPlace;
    }

    static List<Word> all(Fate fate, List<String> words) {
        return words.stream().map(word -> new Word(fate, word)).toList();
    }

    private static long kept(List<Word> words) {
        return words.stream().filter(word -> word.fate == Fate.KEPT).count();
    }

    private static List<Word> placeByPlace(List<String> before, List<String> after) {
        List<Word> words = new ArrayList<>();
        for (int place = 0; place < after.size(); place++) {
            boolean same = before.get(place).equals(after.get(place));
            if (!same) {
                words.add(new Word(Fate.REMOVED, before.get(place)));
            }
            words.add(new Word(same ? Fate.KEPT : Fate.ADDED, after.get(place)));
        }
        return words;
    }

    private static List<Word> shortest(List<String> before, List<String> after) {
        int shorter = Math.min(before.size(), after.size());
        int start = (int) IntStream.range(0, shorter)
                .takeWhile(at -> before.get(at).equals(after.get(at)))
                .count();
        int end = (int) IntStream.rangeClosed(1, shorter - start)
                .takeWhile(back -> before.get(before.size() - back).equals(after.get(after.size() - back)))
                .count();
        List<String> removed = before.subList(start, before.size() - end);
        List<String> added = after.subList(start, after.size() - end);
        List<Word> words = new ArrayList<>(all(Fate.KEPT, after.subList(0, start)));
        if (removed.size() + added.size() <= MOST_COMPARED) {
            words.addAll(myers(removed, added));
        } else {
            words.addAll(all(Fate.REMOVED, removed));
            words.addAll(all(Fate.ADDED, added));
        }
        words.addAll(all(Fate.KEPT, after.subList(after.size() - end, after.size())));
        return words;
    }

    /** The library compares characters, so each word becomes one. */
    private static List<Word> myers(List<String> before, List<String> after) {
        List<String> alphabet = Stream.concat(before.stream(), after.stream())
                .distinct()
                .sorted()
                .toList();
        List<Word> words = new ArrayList<>();
        new StringsComparator(spelled(before, alphabet), spelled(after, alphabet))
                .getScript()
                .visit(new CommandVisitor<>() {
                    @Override
                    public void visitKeepCommand(Character letter) {
                        words.add(new Word(Fate.KEPT, alphabet.get(letter)));
                    }

                    @Override
                    public void visitDeleteCommand(Character letter) {
                        words.add(new Word(Fate.REMOVED, alphabet.get(letter)));
                    }

                    @Override
                    public void visitInsertCommand(Character letter) {
                        words.add(new Word(Fate.ADDED, alphabet.get(letter)));
                    }
                });
        return words;
    }

    private static String spelled(List<String> words, List<String> alphabet) {
        StringBuilder letters = new StringBuilder();
        words.forEach(word -> letters.append((char) Collections.binarySearch(alphabet, word)));
        return letters.toString();
    }
}
