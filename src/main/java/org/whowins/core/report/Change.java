package org.whowins.core.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;

/**
 * What a step of shrinking did to a case's words.
 *
 * @param name what the step did in a sentence, where marking words would mislead; otherwise empty
 * @param pieces the new words, with the removed ones among them
 * @param added the places of the words that are new
 */
public record Change(String name, List<Piece> pieces, BitSet added) {
    private static final int MOST_PIECES = 40;

    /** @param fate {@code kept}, {@code removed} or {@code added} */
    public record Piece(String fate, String text) {}

    static Change none(List<String> words) {
        return of("", Diff.all(Diff.Fate.KEPT, words));
    }

    static Change named(String name) {
        return of(name, List.of());
    }

    static Change between(List<String> before, List<String> after) {
        return rearrangement(before, after)
                .map(name -> of(name, Diff.all(Diff.Fate.KEPT, after)))
                .orElseGet(() -> of("", Diff.between(before, after)));
    }

    boolean isNew(int place) {
        return added.get(place);
    }

    private static Optional<String> rearrangement(List<String> before, List<String> after) {
        if (before.size() != after.size() || before.equals(after)) {
            return Optional.empty();
        }
        List<String> mirrored = new ArrayList<>(before);
        Collections.reverse(mirrored);
        if (mirrored.equals(after)) {
            return Optional.of("Mirrored: the same numbers in reverse order.");
        }
        List<String> twice = Stream.concat(before.stream(), before.stream()).toList();
        boolean permuted =
                before.stream().sorted().toList().equals(after.stream().sorted().toList());
        int turn = permuted ? Collections.indexOfSubList(twice, after) : -1;
        return turn < 0
                ? Optional.empty()
                : Optional.of("Rotated: " + Counts.of(turn, "number") + " moved from the start to the end.");
    }

    private static Change of(String name, List<Diff.Word> words) {
        List<Diff.Word> after =
                words.stream().filter(word -> word.fate() != Diff.Fate.REMOVED).toList();
        BitSet added = new BitSet();
        IntStream.range(0, after.size())
                .filter(place -> after.get(place).fate() == Diff.Fate.ADDED)
                .forEach(added::set);
        return new Change(name, shortened(pieces(words)), added);
    }

    /** Between two kept words, all that was removed comes before all that was added. */
    private static List<Piece> pieces(List<Diff.Word> words) {
        List<Piece> pieces = new ArrayList<>();
        for (List<Diff.Word> run : Abridged.runs(words, word -> word.fate() == Diff.Fate.KEPT)) {
            for (Diff.Fate fate : Diff.Fate.values()) {
                List<String> texts = run.stream()
                        .filter(word -> word.fate() == fate)
                        .map(Diff.Word::text)
                        .toList();
                if (!texts.isEmpty()) {
                    pieces.add(new Piece(fate.name().toLowerCase(Locale.ROOT), Abridged.of(texts)));
                }
            }
        }
        return pieces;
    }

    private static List<Piece> shortened(List<Piece> pieces) {
        if (pieces.size() <= MOST_PIECES) {
            return pieces;
        }
        return Stream.concat(pieces.stream().limit(MOST_PIECES), Stream.of(new Piece("kept", "\u2026 and so on")))
                .toList();
    }
}
