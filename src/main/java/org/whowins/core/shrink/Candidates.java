package org.whowins.core.shrink;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Numbered families of candidates, each built only when it is asked for. Nested {@code flatMap}s would not do: read
 * through an iterator or another {@code flatMap}, they build a whole family at once.
 */
public final class Candidates<T> {
    private final NavigableMap<Long, IntFunction<T>> familyFrom = new TreeMap<>();
    private long size;

    public Candidates<T> add(Supplier<T> only) {
        return add(1, index -> only.get());
    }

    public Candidates<T> add(int count, IntFunction<T> member) {
        if (count > 0) {
            familyFrom.put(size, member);
            size += count;
        }
        return this;
    }

    public <U> Candidates<T> addAll(Candidates<U> others, Function<U, T> convert) {
        others.familyFrom.forEach(
                (from, member) -> familyFrom.put(size + from, index -> convert.apply(member.apply(index))));
        size += others.size;
        return this;
    }

    public Stream<T> stream() {
        return LongStream.range(0, size).mapToObj(this::get);
    }

    /** The candidates of each stage in turn. A stage is listed only when those before it are used up. */
    public static <T> Stream<T> inTurn(List<Supplier<Candidates<T>>> stages) {
        Iterator<Supplier<Candidates<T>>> waiting = stages.iterator();
        return StreamSupport.stream(
                new Spliterators.AbstractSpliterator<T>(Long.MAX_VALUE, Spliterator.ORDERED) {
                    private Candidates<T> stage = new Candidates<>();
                    private long used;

                    @Override
                    public boolean tryAdvance(Consumer<? super T> action) {
                        while (used == stage.size) {
                            if (!waiting.hasNext()) {
                                return false;
                            }
                            stage = waiting.next().get();
                            used = 0;
                        }
                        action.accept(stage.get(used++));
                        return true;
                    }
                },
                false);
    }

    private T get(long index) {
        Map.Entry<Long, IntFunction<T>> family = familyFrom.floorEntry(index);
        return family.getValue().apply((int) (index - family.getKey()));
    }
}
