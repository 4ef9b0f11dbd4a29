package org.whowins.tools.user.bytecode;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.stream.Collectors;

/** A method as a call names it. */
record Call(Kind kind, Class<?> owner, String name, MethodType types) {
    enum Kind {
        STATIC,
        /** A constructor, a private method or one of the superclass. */
        SPECIAL,
        VIRTUAL,
        /** A constructor reference, which also makes the object. */
        CREATING
    }

    static Call of(Method method) {
        return new Call(
                Modifier.isStatic(method.getModifiers()) ? Kind.STATIC : Kind.VIRTUAL,
                method.getDeclaringClass(),
                method.getName(),
                MethodType.methodType(method.getReturnType(), method.getParameterTypes()));
    }

    /**
     * How the models and the built-in methods are looked up, such as {@code Arrays.copyOf(int[],int)} or
     * {@code List.add(_)}. All collections go by the name {@code List}. No method of a user's can have one of their keys.
     */
    String key() {
        boolean known = owner.getPackageName().matches("java\\.(lang|util|util\\.stream)") || owner == Natives.class;
        boolean collection = owner == Iterable.class || Collection.class.isAssignableFrom(owner);
        String prefix = owner.isArray()
                ? "array"
                : !known ? "user " + owner.getName() : collection ? "List" : owner.getSimpleName();
        return types.parameterList().stream()
                .map(type -> type.isPrimitive() || type.isArray() ? type.getSimpleName() : "_")
                .collect(Collectors.joining(",", prefix + "." + name + "(", ")"));
    }

    @Override
    public String toString() {
        return name.equals("<init>") ? "new " + owner.getSimpleName() : owner.getSimpleName() + "." + name;
    }
}
