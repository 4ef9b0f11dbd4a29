package org.whowins.tools.user;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.whowins.core.model.Picture;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowPicture;

/** A starting position of a user's game. */
public record NumberRow(List<Integer> numbers) implements Row {

    public static NumberRow of(int... numbers) {
        return new NumberRow(Arrays.stream(numbers).boxed().toList());
    }

    @Override
    public int[] toArray() {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    @Override
    public String toString() {
        return Row.text(toArray());
    }

    @Override
    public Picture picture(IntPredicate changed) {
        return RowPicture.of(toArray(), changed);
    }
}
