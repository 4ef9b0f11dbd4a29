package org.whowins.verify.claims.prover;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Picture;

/**
 * The statements of a game's {@code moves}. They work on the variables that program.txt declares, and may call what
 * helpers.txt defines.
 */
public record Program(List<String> lines) implements Case {
    /** Each way to delete a line, a block, or the first and last lines of a block. Not all of these compile. */
    Stream<Program> cuts() {
        return IntStream.range(0, lines.size()).boxed().flatMap(first -> {
            int last = endOfBlock(first);
            return Stream.of(without(at -> first <= at && at <= last), without(at -> at == first || at == last))
                    .distinct();
        });
    }

    private int endOfBlock(int first) {
        int last = first;
        for (int depth = opened(first); depth > 0; depth += opened(last)) {
            last++;
        }
        return last;
    }

    private int opened(int at) {
        return (lines.get(at).endsWith("{") ? 1 : 0) - (lines.get(at).startsWith("}") ? 1 : 0);
    }

    private Program without(IntPredicate cut) {
        return new Program(IntStream.range(0, lines.size())
                .filter(cut.negate())
                .mapToObj(lines::get)
                .toList());
    }

    @Override
    public Object json() {
        return lines;
    }

    @Override
    public List<String> words() {
        return lines;
    }

    @Override
    public Picture picture(IntPredicate changed) {
        return caption(Counts.of(lines.size(), "line") + " of Java");
    }

    static Picture caption(String text) {
        Picture picture = new Picture();
        picture.text("note", Picture.WIDTH / 2.0, Picture.HEIGHT / 2.0, text);
        return picture;
    }

    @Override
    public String toString() {
        return String.join(" ", lines);
    }
}
