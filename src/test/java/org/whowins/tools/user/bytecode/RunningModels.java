package org.whowins.tools.user.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Runs a test on a copy of this package in which {@link Natives} has bodies, so that the models run as plain Java. */
final class RunningModels implements InvocationInterceptor {
    /** Takes the place of {@link Natives}. */
    static final class Bodies {
        private Bodies() {}

        static Object call(Object function, Object argument) {
            return applied(function, argument);
        }

        static Object pure(Object function, Object argument) {
            return applied(function, argument);
        }

        static Object pure(Object function, Object first, Object second) {
            return applied(function, first, second);
        }

        static Object apart(Object other, Object function, Object argument) {
            return applied(function, argument);
        }

        static int[] numbers(List<Object> list) {
            return list.stream().mapToInt(Integer.class::cast).toArray();
        }
    }

    static Object applied(Object function, Object... arguments) {
        Method only = Stream.of(function.getClass().getInterfaces()[0].getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .findFirst()
                .orElseThrow();
        return ReflectionSupport.invokeMethod(only, function, arguments);
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
            throws ReflectiveOperationException {
        test.skip();
        Class<?> copy = new Copies().loadClass(method.getTargetClass().getName());
        ReflectionSupport.invokeMethod(
                copy.getDeclaredMethod(method.getExecutable().getName()), ReflectionSupport.newInstance(copy));
    }

    private static final class Copies extends ClassLoader {
        Copies() {
            super(Natives.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(Natives.class.getPackageName())) {
                return super.loadClass(name, resolve);
            }
            return findLoadedClass(name) == null ? copy(name) : findLoadedClass(name);
        }

        private Class<?> copy(String name) {
            String source = name.equals(Natives.class.getName()) ? Bodies.class.getName() : name;
            try (InputStream file = getResourceAsStream(source.replace('.', '/') + ".class")) {
                ClassNode node = new ClassNode();
                new ClassReader(file).accept(node, 0);
                node.name = name.replace('.', '/');
                ClassWriter writer = new ClassWriter(0);
                node.accept(writer);
                byte[] bytes = writer.toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
