package org.whowins.tools.user.bytecode;

import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Unreadable;

/** Looks into the objects that are older than the call. */
final class LiveObjects {
    private static final String PLAIN_COLLECTIONS =
            "java\\.util\\.(ImmutableCollections\\$(List|Set)(12|N)|(Arrays\\$)?ArrayList|(Linked)?HashSet)";

    private boolean sawState;

    /** Whether anything that was looked at could be changed. */
    boolean sawState() {
        return sawState;
    }

    Value field(Field field, Object owner) {
        sawState |= canChange(field);
        try {
            field.setAccessible(true);
            return value(field.get(owner), field.getType().isPrimitive());
        } catch (IllegalAccessException e) {
            throw new Unreadable("the field " + field.getName() + " is not read");
        }
    }

    /** Reflection can set a final field too, unless it is static or a record's. */
    private static boolean canChange(Field field) {
        Class<?> owner = field.getDeclaringClass();
        return !Modifier.isFinal(field.getModifiers())
                || Classes.isUsers(owner) && !Modifier.isStatic(field.getModifiers()) && !owner.isRecord();
    }

    Value element(Value.Live array, int at) {
        sawState = true;
        return value(Array.get(array.object(), at), array.type().componentType().isPrimitive());
    }

    List<Value> members(Value.Live collection) {
        Unreadable.unless(
                collection.type().getName().matches(PLAIN_COLLECTIONS),
                collection.type().getName() + " is not read");
        sawState |= !collection.type().getName().contains("Immutable");
        return ((Collection<?>) collection.object())
                .stream().map(member -> value(member, false)).toList();
    }

    static Value value(Object live, boolean primitive) {
        Unreadable.unless(!(live instanceof Double || live instanceof Float), "floating point is not read");
        Optional<Num> number = whole(live);
        if (number.isPresent()) {
            return primitive ? new Value.Scalar(number.get()) : new Value.Box(live.getClass(), number.get());
        }
        if (live instanceof Serializable && live.getClass().isHidden()) {
            return lambda(live);
        }
        return live == null ? Value.Nothing.NULL : new Value.Live(live);
    }

    private static Optional<Num> whole(Object live) {
        if (live instanceof Boolean yes) {
            return Optional.of(Truth.of(yes).bit());
        }
        if (live instanceof Character letter) {
            return Optional.of(Num.of(letter));
        }
        return live instanceof Integer || live instanceof Long || live instanceof Short || live instanceof Byte
                ? Optional.of(Num.of(((Number) live).longValue()))
                : Optional.empty();
    }

    /** A serializable lambda tells which method it calls, and what it has captured. Users' lambdas are compiled so. */
    private static Value lambda(Object live) {
        SerializedLambda form;
        try {
            Method describe = live.getClass().getDeclaredMethod("writeReplace");
            describe.setAccessible(true);
            form = (SerializedLambda) describe.invoke(live);
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            throw new Unreadable("a function that the JDK has made is not read");
        }
        Class<?> host = live.getClass().getNestHost();
        Call target = Classes.call(
                host,
                new Handle(
                        form.getImplMethodKind(),
                        form.getImplClass(),
                        form.getImplMethodName(),
                        form.getImplMethodSignature(),
                        false));
        int receivers = target.kind() == Call.Kind.STATIC || target.kind() == Call.Kind.CREATING ? 0 : 1;
        List<Value> captured = IntStream.range(0, form.getCapturedArgCount())
                .mapToObj(at -> value(
                        form.getCapturedArg(at),
                        at >= receivers
                                && target.types().parameterType(at - receivers).isPrimitive()))
                .toList();
        Class<?> functional = Classes.named(host, form.getFunctionalInterfaceClass());
        Classes.requireNoOther(functional, Stream.of(live.getClass().getInterfaces()));
        return new Value.Lambda(functional, Classes.types(host, form.getInstantiatedMethodType()), target, captured);
    }
}
