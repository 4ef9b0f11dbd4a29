package org.whowins.tools.user.bytecode;

import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Unreadable;

/** Calls of the user's methods, of lambdas, of models and of the methods that are built in. */
final class Calls {
    private static final int MOST_NESTED = 96;
    private static final List<Class<?>> WIDENING = List.of(byte.class, short.class, int.class, long.class);
    private static final Map<String, Method> MODELS = new HashMap<>();

    static {
        Stream.of(ArrayModels.class, ListModels.class, NumberModels.class, StreamModels.class, StreamResults.class)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(model -> model.isAnnotationPresent(Models.class))
                .forEach(model ->
                        Stream.of(model.getAnnotation(Models.class).value()).forEach(key -> MODELS.put(key, model)));
    }

    private final Machine machine;
    private final Map<Executable, Code> codes = new HashMap<>();
    private int nested;

    Calls(Machine machine) {
        this.machine = machine;
    }

    /** The keys of the JDK's methods that have a model. */
    static Set<String> modelled() {
        return MODELS.keySet();
    }

    /** An object before its constructor has run. */
    static Value blank(State state, Class<?> type) {
        if (ListAccess.GROWING.contains(type)) {
            return state.create(type, new Contents.Items(List.of()));
        }
        Unreadable.unless(Classes.hasCode(type), "new " + type.getSimpleName() + " is not read");
        return state.create(
                type,
                new Contents.Cells(Classes.fields(type).stream()
                        .map(field -> Value.blank(field.getType()))
                        .toList()));
    }

    /** The states after the call, with its result on their stacks. */
    List<State> call(State state, Call call, List<Value> arguments) {
        Value receiver = call.kind() == Call.Kind.STATIC ? Value.Nothing.UNUSED : arguments.get(0);
        if (receiver == Value.Nothing.NULL) {
            machine.log.throwsIf(state, Truth.TRUE, "it uses null");
            return List.of();
        }
        if (receiver instanceof Value.Lambda lambda) {
            Optional<Code> byDefault = code(call, lambda.type());
            Unreadable.unless(byDefault.isPresent() || isItsMethod(call, lambda), call + " is not read");
            return byDefault.isPresent()
                    ? enter(state, byDefault.get(), call, arguments)
                    : apply(state, lambda, arguments.subList(1, arguments.size()), call.types());
        }
        // A class with code of its own may extend or implement one of the JDK's, so it is asked before any model.
        boolean ownCode = receiver instanceof Value.Reference object
                ? Classes.hasCode(object.type()) && call.owner().isAssignableFrom(object.type())
                : call.kind() == Call.Kind.STATIC && Classes.hasCode(call.owner()) && call.owner() != Natives.class;
        Optional<Code> code = ownCode
                ? code(call, receiver instanceof Value.Reference object ? object.type() : call.owner())
                : Optional.empty();
        if (code.isPresent()) {
            return enter(state, code.get(), call, arguments);
        }
        if (ownCode) {
            return List.of(inherited(state, call, receiver));
        }
        return MODELS.containsKey(call.key())
                ? model(state, call, arguments)
                : new BuiltIns(machine, state, call, arguments).run();
    }

    private Optional<Code> code(Call call, Class<?> receiver) {
        return Classes.target(call, receiver)
                .map(method -> codes.computeIfAbsent(method, absent -> Classes.code(method.getDeclaringClass(), call)));
    }

    private static boolean isItsMethod(Call call, Value.Lambda lambda) {
        return Stream.of(lambda.type().getMethods())
                        .filter(method -> method.getName().equals(call.name())
                                && Call.of(method).types().equals(call.types()))
                        .anyMatch(method -> Modifier.isAbstract(method.getModifiers()))
                && !List.of("equals", "hashCode", "toString").contains(call.name());
    }

    /** The few methods that a user's class may inherit from the JDK. */
    private static State inherited(State state, Call call, Value receiver) {
        if (call.name().equals("ordinal")
                && receiver instanceof Value.Live old
                && old.object() instanceof Enum<?> constant) {
            return state.push(int.class, Num.of(constant.ordinal()));
        }
        Unreadable.unless(call.key().matches("(Object|Record)\\.<init>\\(\\)"), call + " is not read");
        return state;
    }

    private List<State> model(State state, Call jdk, List<Value> arguments) {
        Call model = Call.of(MODELS.get(jdk.key()));
        Class<?> result = jdk.types().returnType();
        for (int at = 0; at < arguments.size(); at++) {
            Unreadable.unless(arguments.get(at) != Value.Nothing.NULL, "null is handed to the JDK");
            Classes.cast(arguments.get(at), model.types().parameterType(at));
        }
        // One model serves all kinds of stream, so only the function's own cast shows that it gives the right kind.
        if (jdk.name().startsWith("flatMap") && arguments.get(1) instanceof Value.Lambda function) {
            Unreadable.unless(function.declared().returnType() == result, "a cast may fail");
        }
        List<State> after = call(state, model, arguments);
        for (State one : after) {
            if (!result.isPrimitive() && one.stack.get(one.stack.size() - 1) instanceof Value.Made made) {
                made.returnedAs(result);
            }
        }
        return after;
    }

    private List<State> enter(State caller, Code code, Call call, List<Value> arguments) {
        Unreadable.unless(
                nested < MOST_NESTED, "calls are nested too deeply, as in a recursion that depends on the position");
        State callee = new State();
        callee.route = caller.route;
        callee.heap = caller.heap;
        int receivers = arguments.size() - call.types().parameterCount();
        for (int at = 0; at < arguments.size(); at++) {
            callee.push(at < receivers ? Object.class : call.types().parameterType(at - receivers), arguments.get(at));
        }
        callee.locals.addAll(callee.stack);
        callee.locals.addAll(Collections.nCopies(code.locals() - callee.stack.size(), Value.Nothing.UNUSED));
        callee.stack.clear();
        String place = machine.log.place();
        List<State> ends;
        nested++;
        try {
            ends = machine.run(code, List.of(callee), -1, code.size() - 1);
        } finally {
            nested--;
        }
        machine.log.moveTo(place);
        ends.forEach(end -> end.stack
                .subList(0, end.stack.size() - State.slots(call.types().returnType()))
                .clear());
        ends = machine.merged(code, ends);
        for (State end : ends) {
            end.pc = caller.pc;
            end.locals = new ArrayList<>(caller.locals);
            end.stack.addAll(0, caller.stack);
        }
        return ends;
    }

    /**
     * Calls a lambda's method, boxing and unboxing on the way in and out.
     *
     * @param asCalled the types of the given arguments, and of the result that is wanted
     */
    List<State> apply(State state, Value.Lambda lambda, List<Value> given, MethodType asCalled) {
        Call target = lambda.target();
        boolean creates = target.kind() == Call.Kind.CREATING;
        Unreadable.unless(given.size() == lambda.declared().parameterCount(), "this function is not read");
        List<Value> arguments = new ArrayList<>(creates ? List.of(blank(state, target.owner())) : List.of());
        arguments.addAll(lambda.captured());
        int receivers = arguments.size() + given.size() - target.types().parameterCount();
        for (int at = 0; at < given.size(); at++) {
            Class<?> declared = lambda.declared().parameterType(at);
            Class<?> wanted = arguments.size() < receivers
                    ? target.owner()
                    : target.types().parameterType(arguments.size() - receivers);
            arguments.add(converted(converted(given.get(at), asCalled.parameterType(at), declared), declared, wanted));
        }
        List<State> after = call(
                state,
                creates ? new Call(Call.Kind.SPECIAL, target.owner(), target.name(), target.types()) : target,
                arguments);
        Class<?> declared = lambda.declared().returnType();
        for (State one : after) {
            Value result = one.pop(target.types().returnType());
            result = creates
                    ? arguments.get(0)
                    : converted(result, target.types().returnType(), declared);
            one.push(asCalled.returnType(), converted(result, declared, asCalled.returnType()));
        }
        return after;
    }

    private static Value converted(Value value, Class<?> from, Class<?> to) {
        if (from == void.class || to == void.class) {
            return Value.Nothing.NULL;
        }
        if (to.isPrimitive()) {
            if (value instanceof Value.Box box && box.type() != from) {
                requireUnboxing(box, to);
            }
            return new Value.Scalar(value.number());
        }
        Value object = value instanceof Value.Scalar
                ? new Value.Box(MethodType.methodType(from).wrap().returnType(), value.number())
                : value;
        Classes.cast(object, to);
        return object;
    }

    /** A generic method may return any box. The JVM then throws, or cuts the number down, unless the box fits the type. */
    private static void requireUnboxing(Value.Box box, Class<?> to) {
        Class<?> held = MethodType.methodType(box.type()).unwrap().returnType();
        Unreadable.unless(
                held == to || WIDENING.contains(held) && WIDENING.indexOf(held) < WIDENING.indexOf(to),
                "a cast may fail");
    }
}
