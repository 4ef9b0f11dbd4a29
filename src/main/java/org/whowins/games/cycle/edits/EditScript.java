package org.whowins.games.cycle.edits;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Picture;
import org.whowins.games.cycle.Cycle;

/** A starting cycle and edits, each of which names a rank that exists when its turn comes. */
public record EditScript(Cycle start, List<Edit> edits) implements Case {
    public EditScript {
        edits = List.copyOf(edits);
        int length = start.length();
        for (Edit edit : edits) {
            if (edit.rank() > edit.kind().lastRank(length)) {
                throw new IllegalArgumentException("edit '" + edit + "' does not fit " + length + " edges");
            }
            length = edit.kind().lengthAfter(length);
        }
    }

    /** The script in the contest format. */
    public String text() {
        StringBuilder text = new StringBuilder();
        text.append(start.length()).append(' ').append(edits.size()).append('\n');
        text.append(start.weights().stream().map(String::valueOf).collect(Collectors.joining(" ", "", "\n")));
        edits.forEach(edit -> text.append(edit).append('\n'));
        return text.toString();
    }

    @Override
    public String toString() {
        return start + (edits.isEmpty() ? " with no edits" : " then " + edits);
    }

    @Override
    public Object json() {
        return text();
    }

    @Override
    public List<String> words() {
        return Stream.concat(start.words().stream(), edits.stream().map(edit -> "[" + edit + "]"))
                .toList();
    }

    @Override
    public Picture picture(IntPredicate changed) {
        return ScriptPicture.of(this, changed);
    }
}
