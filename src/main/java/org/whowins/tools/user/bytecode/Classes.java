package org.whowins.tools.user.bytecode;

import static org.objectweb.asm.Opcodes.H_INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.whowins.tools.user.formula.Unreadable;

/** The classes of the running program, with names resolved as the JVM resolves them. */
final class Classes {
    private static final ClassValue<ClassNode> FILES = new ClassValue<>() {
        @Override
        protected ClassNode computeValue(Class<?> type) {
            if (isUsers(type)) {
                Stream.of(type.getNestMembers()).forEach(Classes::initialize);
            }
            try (InputStream file = type.getClassLoader().getResourceAsStream(Type.getInternalName(type) + ".class")) {
                Unreadable.unless(file != null, "the class file of " + type.getName() + " is not at hand");
                ClassNode node = new ClassNode();
                new ClassReader(file).accept(node, ClassReader.SKIP_FRAMES);
                return node;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    };

    private Classes() {}

    /** Neither the JDK's, nor that of a lambda. */
    static boolean hasCode(Class<?> type) {
        return !type.getModule().isNamed() && !type.isHidden() && !type.isArray();
    }

    static boolean isUsers(Class<?> type) {
        return type.getClassLoader() != Classes.class.getClassLoader();
    }

    /** A static initializer is not read, so none may be left to run on some rare position. */
    private static void initialize(Class<?> type) {
        try {
            Class.forName(type.getName(), true, type.getClassLoader());
        } catch (ClassNotFoundException | Error failed) {
            throw new Unreadable("a static initializer fails");
        }
    }

    /** @param user the class whose code names it */
    static Class<?> named(Class<?> user, String internalName) {
        try {
            return Class.forName(internalName.replace('/', '.'), false, user.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new Unreadable("there is no class " + internalName);
        }
    }

    static MethodType types(Class<?> user, String descriptor) {
        MethodType types = MethodType.fromMethodDescriptorString(descriptor, user.getClassLoader());
        Stream.concat(types.parameterList().stream(), Stream.of(types.returnType()))
                .forEach(Classes::requireWhole);
        return types;
    }

    static void requireWhole(Class<?> type) {
        Unreadable.unless(type != double.class && type != float.class, "floating point is not read");
    }

    static Call call(Class<?> user, MethodInsnNode node) {
        Call.Kind kind = node.getOpcode() == INVOKESTATIC
                ? Call.Kind.STATIC
                : node.getOpcode() == INVOKESPECIAL ? Call.Kind.SPECIAL : Call.Kind.VIRTUAL;
        return linked(user, new Call(kind, named(user, node.owner), node.name, types(user, node.desc)));
    }

    static Call call(Class<?> user, Handle handle) {
        Call.Kind kind =
                switch (handle.getTag()) {
                    case H_INVOKESTATIC -> Call.Kind.STATIC;
                    case H_INVOKESPECIAL -> Call.Kind.SPECIAL;
                    case H_NEWINVOKESPECIAL -> Call.Kind.CREATING;
                    default -> Call.Kind.VIRTUAL;
                };
        return linked(
                user, new Call(kind, named(user, handle.getOwner()), handle.getName(), types(user, handle.getDesc())));
    }

    /** javac looks past a superclass's private method to an interface's. The JVM stops at it, and may then refuse the call. */
    private static Call linked(Class<?> user, Call call) {
        if (hasCode(call.owner())) {
            find(call.owner(), call, method -> true)
                    .ifPresent(method -> Unreadable.unless(
                            Modifier.isStatic(method.getModifiers()) == (call.kind() == Call.Kind.STATIC)
                                    && (!Modifier.isPrivate(method.getModifiers())
                                            || user.isNestmateOf(method.getDeclaringClass())),
                            "the JVM cannot link the call of " + call));
        }
        return call;
    }

    /** The method that the JVM would run; empty if it is abstract or the JDK's. */
    static Optional<Executable> target(Call call, Class<?> receiver) {
        Optional<Executable> named = find(call.owner(), call, method -> true);
        boolean fixed = call.kind() != Call.Kind.VIRTUAL
                || named.filter(method -> Modifier.isPrivate(method.getModifiers()))
                        .isPresent();
        Optional<Executable> chosen =
                fixed ? named : named.flatMap(declared -> find(receiver, call, method -> overrides(method, declared)));
        return chosen.filter(
                method -> hasCode(method.getDeclaringClass()) && !Modifier.isAbstract(method.getModifiers()));
    }

    private static boolean overrides(Executable method, Executable declared) {
        boolean inherited = (declared.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                || declared.getDeclaringClass().getPackage()
                        == method.getDeclaringClass().getPackage();
        return inherited && (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0;
    }

    /** A class's own methods come first, then its superclasses', and then the most specific of its interfaces'. */
    private static Optional<Executable> find(Class<?> type, Call call, Predicate<Executable> eligible) {
        if (call.name().equals("<init>")) {
            return Stream.<Executable>of(type.getDeclaredConstructors())
                    .filter(constructor -> Arrays.equals(
                            constructor.getParameterTypes(), call.types().parameterArray()))
                    .findFirst();
        }
        return Stream.concat(
                        lineage(type).flatMap(one -> Stream.of(one.getDeclaredMethods())), Stream.of(type.getMethods()))
                .filter(method -> method.getName().equals(call.name())
                        && Call.of(method).types().equals(call.types()))
                .map(Executable.class::cast)
                .filter(eligible)
                .findFirst();
    }

    static Code code(Class<?> owner, Call call) {
        String signature = call.name() + call.types().toMethodDescriptorString();
        return FILES.get(owner).methods.stream()
                .filter(method -> signature.equals(method.name + method.desc))
                .map(method -> new Code(owner, method))
                .findAny()
                .orElseThrow();
    }

    /** Those of all the methods that a class declares. */
    static Stream<AbstractInsnNode> instructions(Class<?> type) {
        return FILES.get(type).methods.stream().flatMap(method -> Stream.of(method.instructions.toArray()));
    }

    private static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.iterate(type, Objects::nonNull, Class::getSuperclass);
    }

    /** The cells of an object of this class. */
    static List<Field> fields(Class<?> type) {
        return lineage(type)
                .filter(Classes::hasCode)
                .flatMap(one -> Stream.of(one.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
    }

    static Field field(Class<?> user, FieldInsnNode node) {
        Field found = visible(named(user, node.owner))
                .filter(field -> field.getName().equals(node.name))
                .findFirst()
                .filter(field -> hasCode(field.getDeclaringClass()) && !Modifier.isVolatile(field.getModifiers()))
                .orElseThrow(() -> new Unreadable("the field " + node.name + " is not read"));
        requireWhole(found.getType());
        return found;
    }

    /** In the order in which the JVM looks. */
    private static Stream<Field> visible(Class<?> type) {
        Stream<Class<?>> parents =
                Stream.concat(Stream.of(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()));
        return Stream.concat(Stream.of(type.getDeclaredFields()), parents.flatMap(Classes::visible));
    }

    /** A lambda is read by its one interface, whose default methods any further one could override. */
    static void requireNoOther(Class<?> functional, Stream<Class<?>> implemented) {
        Unreadable.unless(
                implemented.allMatch(other -> other == Serializable.class || other.isAssignableFrom(functional)),
                "a lambda has several interfaces");
    }

    /** Refuses a cast that might fail. */
    static void cast(Value value, Class<?> to) {
        Class<?> from = value instanceof Value.Reference reference
                ? reference.type()
                : value instanceof Value.Box box
                        ? box.type()
                        : value instanceof Value.Lambda lambda ? lambda.type() : to;
        Unreadable.unless(
                value instanceof Value.Made made ? made.isInstanceOf(to) : to.isAssignableFrom(from),
                "a cast may fail");
    }
}
