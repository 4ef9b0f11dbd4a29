package org.whowins.tools.user.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Unreadable;

/** One frame and the heap, on one route. As in the JVM, a long takes two slots. */
final class State {
    int pc;
    Route route = Route.ALL;
    List<Value> locals = new ArrayList<>();
    List<Value> stack = new ArrayList<>();
    Map<Value.Made, Contents> heap = new LinkedHashMap<>();

    State copy() {
        State copy = new State();
        copy.pc = pc;
        copy.route = route;
        copy.locals.addAll(locals);
        copy.stack.addAll(stack);
        copy.heap.putAll(heap);
        return copy;
    }

    /** The state where a test that is not constant holds. This one goes on where it fails. */
    State split(Truth test) {
        State taken = copy();
        taken.route = route.and(test);
        route = route.and(test.not());
        return taken;
    }

    /**
     * Goes on once for each of some cases. The first test that holds decides, and there is one more case for when none does.
     *
     * @param action is given each state with the number of its case
     */
    List<State> cases(List<Truth> tests, ObjIntConsumer<State> action) {
        List<State> all = new ArrayList<>();
        for (int at = 0; !all.contains(this); at++) {
            Truth test = at == tests.size() ? Truth.TRUE : route.settled(tests.get(at));
            if (test != Truth.FALSE) {
                all.add(test == Truth.TRUE ? this : split(test));
                action.accept(all.get(all.size() - 1), at);
            }
        }
        return all;
    }

    static int slots(Class<?> type) {
        return type == void.class ? 0 : type == long.class ? 2 : 1;
    }

    State push(Class<?> type, Value value) {
        stack.addAll(List.of(value, Value.Nothing.UNUSED).subList(0, slots(type)));
        return this;
    }

    State push(Class<?> type, Num number) {
        return push(type, new Value.Scalar(number));
    }

    State push(Value reference) {
        return push(Object.class, reference);
    }

    Value pop(Class<?> type) {
        List<Value> top = stack.subList(stack.size() - slots(type), stack.size());
        Value value = top.isEmpty() ? Value.Nothing.UNUSED : top.get(0);
        top.clear();
        return value;
    }

    Value pop() {
        return pop(Object.class);
    }

    Value.Made create(Class<?> type, Contents contents) {
        Value.Made made = new Value.Made(type);
        heap.put(made, contents);
        return made;
    }

    /** The objects of the heap to which a value leads, with their contents. */
    Map<Value.Made, Contents> reachedFrom(Value root) {
        Map<Value.Made, Contents> reached = new HashMap<>();
        for (Deque<Value> open = new ArrayDeque<>(List.of(root)); !open.isEmpty(); ) {
            Value value = open.pop();
            if (value instanceof Value.Lambda lambda) {
                open.addAll(lambda.captured());
            } else if (value instanceof Value.Made made && reached.put(made, heap.get(made)) == null) {
                open.addAll(heap.get(made).values());
            }
        }
        return reached;
    }

    /** An object that may be changed. */
    static Value.Made own(Value object) {
        if (object instanceof Value.Made made) {
            return made;
        }
        throw new Unreadable("it changes an object that is older than the call");
    }

    /** One state for both routes; empty if they hold different references, which are never merged. */
    Optional<State> merged(State other) {
        State both = new State();
        both.pc = pc;
        both.route = route.or(other.route);
        Truth mine = route.within(both.route);
        Optional<List<Value>> variables = Value.merged(mine, locals, other.locals);
        Optional<List<Value>> operands = variables.flatMap(any -> Value.merged(mine, stack, other.stack));
        if (operands.isEmpty()) {
            return Optional.empty();
        }
        both.locals = variables.get();
        both.stack = operands.get();
        both.heap.putAll(other.heap);
        for (Map.Entry<Value.Made, Contents> object : heap.entrySet()) {
            Contents theirs = other.heap.getOrDefault(object.getKey(), object.getValue());
            Optional<Contents> contents = theirs == object.getValue()
                    ? Optional.of(theirs)
                    : object.getValue().merged(mine, theirs);
            if (contents.isEmpty()) {
                return Optional.empty();
            }
            both.heap.put(object.getKey(), contents.get());
        }
        return Optional.of(both);
    }
}
