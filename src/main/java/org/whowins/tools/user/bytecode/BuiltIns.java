package org.whowins.tools.user.bytecode;

import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Unreadable;

/** One call of a method that works on terms directly, and so cannot have a model in Java. */
record BuiltIns(Machine machine, State state, Call call, List<Value> arguments) {
    private static final Map<String, Op> MATH = Map.of(
            "min", Op.MIN,
            "max", Op.MAX,
            "floorMod", Op.MODULO,
            "floorDiv", Op.FLOOR_DIVIDE,
            "sum", Op.ADD,
            "addExact", Op.ADD,
            "subtractExact", Op.SUBTRACT,
            "multiplyExact", Op.MULTIPLY);

    private static final Pattern OF_TWO_NUMBERS =
            Pattern.compile("(Math|Integer|Long)\\.\\w+\\((int|long),(int|long)\\)");
    private static final Pattern BOXING = Pattern.compile("(Integer|Long|Boolean)\\.valueOf\\((int|long|boolean)\\)");
    private static final Pattern UNBOXING =
            Pattern.compile("Integer\\.intValue..|(Integer|Long)\\.longValue..|Boolean\\.booleanValue..");
    private static final Pattern LISTING = Pattern.compile("List\\.of\\([_,]*\\)");

    List<State> run() {
        String key = call.key();
        return switch (key) {
            case "List.toArray()" -> machine.lists.snapshots(state, first(), Object[].class, Contents.Cells::new);
            case "Natives.numbers(_)" -> machine.lists.numbers(state, first(), machine.folds);
            case "Natives.call(_,_)", "Natives.call(_,_,_)" -> applied(arguments);
            case "Natives.pure(_,_)", "Natives.pure(_,_,_)" ->
                appliedKeeping(arguments, new HashMap<>(state.heap), "a stream's step has a side effect");
            case "Natives.apart(_,_,_)" ->
                appliedKeeping(
                        arguments.subList(1, arguments.size()),
                        state.reachedFrom(first()),
                        "a stream's action changes what its steps look at");
            default -> List.of(state.push(call.types().returnType(), result(key)));
        };
    }

    private Value first() {
        return arguments.get(0);
    }

    private Num number(int at) {
        return arguments.get(at).number();
    }

    /** @param application a function, and then its arguments */
    private List<State> applied(List<Value> application) {
        if (!(application.get(0) instanceof Value.Lambda lambda)) {
            throw new Unreadable("a stream's step is read only as a lambda or a method reference");
        }
        // In an interface of the user's, the method that the stream calls need not be the one that the lambda defines.
        Unreadable.unless(!Classes.hasCode(lambda.type()), "a stream's step has an interface that is not the JDK's");
        List<Value> given = application.subList(1, application.size());
        return machine.calls.apply(state, lambda, given, MethodType.genericMethodType(given.size()));
    }

    private List<State> appliedKeeping(List<Value> application, Map<Value.Made, Contents> kept, String otherwise) {
        List<State> after = applied(application);
        Unreadable.unless(after.stream().allMatch(one -> one.heap.entrySet().containsAll(kept.entrySet())), otherwise);
        return after;
    }

    /** Anything, for a method without a result. */
    private Value result(String key) {
        if (OF_TWO_NUMBERS.matcher(key).matches() && MATH.containsKey(call.name())) {
            return new Value.Scalar(arithmetic(MATH.get(call.name())));
        }
        if (BOXING.matcher(key).matches()) {
            return new Value.Box(call.owner(), number(0));
        }
        if (UNBOXING.matcher(key).matches()) {
            return new Value.Scalar(number(0));
        }
        if (LISTING.matcher(key).matches()) {
            return machine.lists.constant(state, call.owner(), arguments);
        }
        return key.startsWith("List.") ? ofCollection(key) : other(key);
    }

    /** The exact methods throw where the others wrap around, so for them an overflow is always a fault. */
    private Num arithmetic(Op op) {
        Arithmetic arithmetic = call.name().endsWith("Exact") ? machine.arithmetic.exact() : machine.arithmetic;
        return arithmetic.apply(state, call.types().returnType(), number(0), op, number(1));
    }

    private Value ofCollection(String key) {
        ListAccess lists = machine.lists;
        return switch (key) {
            case "List.<init>()" -> first();
            case "List.<init>(int)" -> {
                machine.log.throwsIf(state, number(1).below(Num.ZERO), "a capacity is negative");
                yield first();
            }
            case "List.<init>(_)", "List.addAll(_)" ->
                lists.addAll(state, first(), arguments.get(1))
                        .map(BuiltIns::bit)
                        .orElse(Value.Nothing.UNUSED);
            case "List.add(_)" -> bit(lists.add(state, first(), arguments.get(1)));
            case "List.of(Object[])" ->
                lists.constant(state, call.owner(), cells(first()).values());
            case "List.copyOf(_)" -> {
                Unreadable.unless(call.owner() == List.class, call + " is not read");
                yield state.create(List.class, new Contents.Items(lists.inOrder(state, first())));
            }
            case "List.size()" -> new Value.Scalar(lists.size(state, first()));
            case "List.contains(_)" -> bit(lists.contains(state, first(), arguments.get(1)));
            default -> throw new Unreadable(call + " is not read");
        };
    }

    private Value other(String key) {
        ArrayAccess arrays = machine.arrays;
        Value none = Value.Nothing.UNUSED;
        return switch (key) {
            case "array.clone()" -> arrays.copy(state, first());
            case "Arrays.sort(int[])", "Arrays.sort(long[])" -> {
                arrays.sort(state, first());
                yield none;
            }
            case "Arrays.fill(int[],int)", "Arrays.fill(long[],long)", "Arrays.fill(boolean[],boolean)" -> {
                arrays.change(state, first(), (at, old) -> number(1));
                yield none;
            }
            case "System.arraycopy(_,int,_,int,int)" -> {
                arrays.copyRange(state, first(), number(1), arguments.get(2), number(3), number(4));
                yield none;
            }
            case "Arrays.asList(Object[])" -> view();
            case "Integer.equals(_)", "Long.equals(_)" -> bit(ListAccess.equal(first(), arguments.get(1)));
            case "Objects.requireNonNull(_)" -> {
                machine.log.throwsIf(state, Truth.of(first() == Value.Nothing.NULL), "it uses null");
                yield first();
            }
            default -> throw new Unreadable(call + " is not read");
        };
    }

    /** The list is read as a copy, so its array may no longer be changed. */
    private Value view() {
        List<Value> values = cells(first()).values();
        if (first() instanceof Value.Made made) {
            state.heap.put(made, new Contents.Cells(values, true));
        }
        return machine.lists.constant(state, List.class, values);
    }

    private Contents.Cells cells(Value array) {
        return (Contents.Cells) machine.arrays.contents(state, array);
    }

    private static Value bit(Truth truth) {
        return new Value.Scalar(truth.bit());
    }
}
