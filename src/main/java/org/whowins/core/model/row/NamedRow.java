package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.whowins.core.model.Picture;

/** A tuple, or a list with parameters, as a page shows it: with the name of each number. */
public record NamedRow(List<Integer> numbers, Shape shape) implements Row {
    public static NamedRow of(int[] numbers, Shape shape) {
        return new NamedRow(Arrays.stream(numbers).boxed().toList(), shape);
    }

    @Override
    public int[] toArray() {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    @Override
    public List<String> words() {
        return IntStream.range(0, numbers.size())
                .mapToObj(place -> shape.nameOf(place) + "=" + numbers.get(place))
                .toList();
    }

    @Override
    public Picture picture(IntPredicate changed) {
        return RowPicture.of(toArray(), shape, changed);
    }

    @Override
    public String toString() {
        return Row.text(toArray());
    }
}
