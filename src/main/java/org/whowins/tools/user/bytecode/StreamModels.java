package org.whowins.tools.user.bytecode;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** The sources of streams, and the steps that make one stream of another. */
final class StreamModels {
    private StreamModels() {}

    @Models("IntStream.range(int,int)")
    static Flow range(int from, int to) {
        return new Flow(sink -> {
            for (int k = from; k < to; k++) {
                int answer = sink.accept(k);
                if (answer != Flow.MORE) {
                    return answer;
                }
            }
            return Flow.MORE;
        });
    }

    @Models("IntStream.rangeClosed(int,int)")
    static Flow rangeClosed(int from, int to) {
        return range(from, Math.addExact(to, 1));
    }

    @Models({"Arrays.stream(int[])", "IntStream.of(int[])"})
    static Flow stream(int[] array) {
        return stream(array, 0, array.length);
    }

    @Models("Arrays.stream(int[],int,int)")
    static Flow stream(int[] array, int from, int to) {
        if (from < 0 || from > to || to > array.length) {
            throw new ArrayIndexOutOfBoundsException();
        }
        return map(range(from, to), (IntUnaryOperator) at -> array[at]);
    }

    @Models({"Arrays.stream(Object[])", "Stream.of(Object[])"})
    static Flow stream(Object[] array) {
        return map(range(0, array.length), (IntFunction<Object>) at -> array[at]);
    }

    @Models("IntStream.of(int)")
    static Flow of(int number) {
        return new Flow(sink -> sink.accept(number));
    }

    @Models("Stream.of(_)")
    static Flow of(Object element) {
        return new Flow(sink -> sink.accept(element));
    }

    @Models({"IntStream.empty()", "Stream.empty()"})
    static Flow empty() {
        return new Flow(sink -> Flow.MORE);
    }

    /** Some of the JDK's lists are looked at when the stream is made and others when it runs, so a change between is a fault. */
    @Models("List.stream()")
    static Flow stream(Collection<Object> list) {
        Iterator<Object> elements = list.iterator();
        return new Flow(sink -> {
            while (elements.hasNext()) {
                int answer = sink.accept(elements.next());
                if (answer != Flow.MORE) {
                    return answer;
                }
            }
            return Flow.MORE;
        });
    }

    /** For where the JDK may run a source sooner or later than the model does: the sink must leave alone what that reads. */
    private static Flow.Sink apartFrom(Flow.Source source, Flow.Sink sink) {
        return element -> (Integer) Natives.apart(source, (Function<Object, Integer>) sink::accept, element);
    }

    /** The JDK may compute more of a stream within a stream than is asked for, so what the rest throws is a fault too. */
    private static int feedAhead(Flow.Source inner, Flow.Sink sink) {
        int answer = inner.feed(apartFrom(inner, sink));
        if (answer != Flow.MORE) {
            inner.feed(element -> Flow.MORE);
        }
        return answer;
    }

    @Models({"IntStream.concat(_,_)", "Stream.concat(_,_)"})
    static Flow concat(Flow first, Flow second) {
        Flow.Source head = first.take();
        Flow.Source tail = second.take();
        return new Flow(sink -> {
            int answer = feedAhead(head, sink);
            return answer == Flow.MORE ? feedAhead(tail, sink) : answer;
        });
    }

    @Models({
        "IntStream.map(_)", "IntStream.mapToObj(_)", "IntStream.mapToLong(_)",
        "LongStream.map(_)", "LongStream.mapToObj(_)", "LongStream.mapToInt(_)",
        "Stream.map(_)", "Stream.mapToInt(_)", "Stream.mapToLong(_)"
    })
    static Flow map(Flow flow, Object function) {
        Flow.Source source = flow.take();
        return new Flow(sink -> source.feed(element -> sink.accept(Natives.pure(function, element))));
    }

    @Models("IntStream.asLongStream()")
    static Flow asLongs(Flow flow) {
        return map(flow, (IntToLongFunction) number -> number);
    }

    @Models({"IntStream.boxed()", "LongStream.boxed()"})
    static Flow boxed(Flow flow) {
        return new Flow(flow.take());
    }

    @Models({"IntStream.flatMap(_)", "Stream.flatMap(_)", "Stream.flatMapToInt(_)"})
    static Flow flatMap(Flow flow, Object function) {
        Flow.Source source = flow.take();
        return new Flow(sink ->
                source.feed(element -> feedAhead(((Flow) Natives.pure(function, element)).take(), sink)));
    }

    @Models({"IntStream.filter(_)", "LongStream.filter(_)", "Stream.filter(_)"})
    static Flow filter(Flow flow, Object test) {
        Flow.Source source = flow.take();
        return new Flow(sink ->
                source.feed(element -> (Boolean) Natives.pure(test, element) ? sink.accept(element) : Flow.MORE));
    }

    @Models({"IntStream.takeWhile(_)", "Stream.takeWhile(_)"})
    static Flow takeWhile(Flow flow, Object test) {
        Flow.Source source = flow.take();
        return new Flow(sink -> {
            int answer = source.feed(element -> {
                if (!(Boolean) Natives.pure(test, element)) {
                    return Flow.ENOUGH;
                }
                int later = sink.accept(element);
                return later == Flow.MORE ? Flow.MORE : later + 1;
            });
            return answer <= Flow.ENOUGH ? Flow.MORE : answer - 1;
        });
    }

    @Models({"IntStream.distinct()", "Stream.distinct()"})
    static Flow distinct(Flow flow) {
        Flow.Source source = flow.take();
        return new Flow(sink -> {
            Set<Object> seen = new HashSet<>();
            return source.feed(element -> seen.add(element) ? sink.accept(element) : Flow.MORE);
        });
    }

    /** The JDK leaves out the sort, and so does not run ahead, where it knows the numbers to be in order. */
    @Models("IntStream.sorted()")
    static Flow sorted(Flow flow) {
        Flow.Source source = flow.take();
        return new Flow(sink -> {
            int[] all = StreamResults.toArray(new Flow(source));
            Arrays.sort(all);
            return stream(all).take().feed(apartFrom(source, sink));
        });
    }
}
