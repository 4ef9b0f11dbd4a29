package org.whowins.tools.user.bytecode;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Bounds;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Unreadable;

/** Lists and sets. The class of one that the call has made is {@code List} or {@code Set} if it cannot be changed. */
final class ListAccess {
    private static final int MOST_SHAPES = 64;

    /** The collections that can be made and added to. */
    static final Set<Class<?>> GROWING = Set.of(ArrayList.class, LinkedList.class, HashSet.class);

    private final Log log;
    private final LiveObjects live;

    /** When each collection's items were last looked at. */
    private final Map<Value.Made, Long> lastRead = new HashMap<>();

    private long time;

    ListAccess(Log log, LiveObjects live) {
        this.log = log;
        this.live = live;
    }

    long now() {
        return ++time;
    }

    boolean wasReadSince(Value.Made collection, long moment) {
        return lastRead.getOrDefault(collection, 0L) > moment;
    }

    private static boolean isSet(Value collection) {
        return collection instanceof Value.Reference reference && Set.class.isAssignableFrom(reference.type());
    }

    /** In no particular order. */
    List<Contents.Item> members(State state, Value collection) {
        if (collection instanceof Value.Live old) {
            return live.members(old).stream().map(this::item).toList();
        }
        if (collection instanceof Value.Made made && state.heap.get(made) instanceof Contents.Items contents) {
            lastRead.put(made, now());
            return contents.items();
        }
        throw new Unreadable("this collection is not read");
    }

    /** In order, which is not known of a set that the call has made. */
    List<Contents.Item> inOrder(State state, Value collection) {
        Unreadable.unless(!isSet(collection) || collection instanceof Value.Live, "the order of a set is not known");
        return members(state, collection);
    }

    private Contents.Item item(Value value) {
        Unreadable.unless(value != Value.Nothing.NULL, "a collection holds null");
        return new Contents.Item(now(), log.place(), List.of(), Truth.TRUE, value);
    }

    /** Gives whether the collection has changed. */
    Truth add(State state, Value collection, Value value) {
        return append(state, collection, List.of(item(value)));
    }

    /** Gives whether the collection has changed, unless a long loop filled the other one. */
    Optional<Truth> addAll(State state, Value collection, Value other) {
        List<Contents.Item> added = isSet(collection) ? members(state, other) : inOrder(state, other);
        Truth changed = append(state, collection, added);
        if (changed != Truth.TRUE && State.own(collection).type() == ArrayList.class) {
            outdateIterators(state, collection);
        }
        return Optional.of(changed)
                .filter(any -> added.stream().allMatch(item -> item.counters().isEmpty()));
    }

    /** An {@code ArrayList} counts it as a change even where nothing is added. */
    private static void outdateIterators(State state, Value list) {
        List<String> fields = Classes.fields(ListModels.Cursor.class).stream()
                .map(Field::getName)
                .toList();
        state.heap.replaceAll((object, contents) -> object.type() == ListModels.Cursor.class
                        && contents instanceof Contents.Cells cells
                        && cells.values().get(fields.indexOf("list")).equals(list)
                ? cells.with(fields.indexOf("outdated"), Value.of(1))
                : contents);
    }

    private Truth append(State state, Value collection, List<Contents.Item> added) {
        Value.Made made = State.own(collection);
        Unreadable.unless(GROWING.contains(made.type()), "it adds to a collection that cannot grow");
        List<Contents.Item> items = new ArrayList<>(((Contents.Items) state.heap.get(made)).items());
        Truth changed = Truth.FALSE;
        for (Contents.Item item : isSet(made) ? plain(added) : added) {
            Truth guard = isSet(made)
                    ? item.guard().and(contains(state, made, item.value()).not())
                    : item.guard();
            items.add(new Contents.Item(now(), item.place(), item.counters(), guard, item.value()));
            changed = changed.or(guard);
            if (isSet(made)) {
                state.heap.put(made, new Contents.Items(List.copyOf(items)));
            }
        }
        state.heap.put(made, new Contents.Items(items));
        return changed;
    }

    /** {@code List.of} or {@code Set.of}. */
    Value constant(State state, Class<?> type, List<Value> values) {
        Unreadable.unless(type == List.class || type == Set.class, type.getSimpleName() + " is not read");
        for (int at = 0; type == Set.class && at < values.size(); at++) {
            for (Value earlier : values.subList(0, at)) {
                log.throwsIf(state, equal(earlier, values.get(at)), "Set.of gets a number twice");
            }
        }
        return state.create(
                type, new Contents.Items(values.stream().map(this::item).toList()));
    }

    Num size(State state, Value collection) {
        return Num.sum(plain(members(state, collection)).stream()
                .map(item -> item.guard().bit()));
    }

    Truth contains(State state, Value collection, Value sought) {
        Unreadable.unless(sought instanceof Value.Box, "only numbers are looked up in a collection");
        return Truth.any(plain(members(state, collection)).stream()
                .map(item -> item.guard().and(equal(item.value(), sought))));
    }

    static Truth equal(Value a, Value b) {
        if (a instanceof Value.Box one && b instanceof Value.Box other) {
            return Truth.of(one.type() == other.type()).and(one.number().is(other.number()));
        }
        throw new Unreadable("only numbers are compared with equals");
    }

    private static List<Contents.Item> plain(List<Contents.Item> items) {
        Unreadable.unless(
                items.stream().allMatch(item -> item.counters().isEmpty()),
                "it looks into a list that a long loop filled");
        return items;
    }

    /** A state for each choice of the items that are present, with an array of them on its stack. */
    List<State> snapshots(State state, Value list, Class<?> type, Function<List<Value>, Contents> array) {
        Map<State, List<Value>> shapes = new LinkedHashMap<>(Map.of(state, List.of()));
        for (Contents.Item item : plain(inOrder(state, list))) {
            Unreadable.unless(shapes.size() <= MOST_SHAPES, "a list has too many possible shapes");
            Map<State, List<Value>> longer = new LinkedHashMap<>();
            shapes.forEach((shape, values) -> shape.cases(
                    List.of(item.guard()),
                    (one, side) -> longer.put(
                            one,
                            side == 0
                                    ? Stream.concat(values.stream(), Stream.of(item.value()))
                                            .toList()
                                    : values)));
            shapes = longer;
        }
        shapes.forEach((shape, values) -> shape.push(shape.create(type, array.apply(values))));
        return List.copyOf(shapes.keySet());
    }

    /**
     * The numbers of a list as an {@code int[]}. If one loop added one in each round, its length may be unknown.
     *
     * @param folds whether that length may be a count of rounds
     */
    List<State> numbers(State state, Value list, boolean folds) {
        List<Contents.Item> items = inOrder(state, list);
        if (items.size() != 1 || items.get(0).counters().size() != 1) {
            return snapshots(
                    state,
                    list,
                    int[].class,
                    values -> new Contents.Series(
                            new RowTerm.Fixed(values.stream().map(Value::number).toList())));
        }
        Contents.Item item = items.get(0);
        Variable counter = item.counters().get(0);
        Bounds.Split split = Bounds.split(counter, item.guard());
        Unreadable.unless(
                split.bounds().low().isPresent() && split.bounds().high().isPresent(), "a list's length is not known");
        // The guard leaves out what the counter's own range says.
        Num from = split.bounds().low().get().max(Num.of(counter.range().low()));
        Num last = split.bounds().high().get().min(Num.of(counter.range().high()));
        Num length = last.plus(1).minus(from).max(Num.ZERO);
        Unreadable.unless(length.range().isWithin(0, Variable.INDICES.high()), "a list may be too long");
        RowTerm.Open whole = RowTerm.Open.of(length, at -> item.value().number().with(counter, from.plus(at)));
        Truth kept = split.rest().with(counter, from.plus(whole.index()));
        Unreadable.unless(folds || kept == Truth.TRUE, "it makes an array of some of the numbers of a long range");
        RowTerm row = kept == Truth.TRUE ? whole : new RowTerm.Filtered(whole, kept);
        return List.of(state.push(state.create(int[].class, new Contents.Series(row))));
    }
}
