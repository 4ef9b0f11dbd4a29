package org.whowins.verify.claims.table;

import java.io.IOException;
import java.io.InputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.whowins.splay.SplaySequence;

/**
 * Counts the rotations of a build, which the tree itself does not count. It loads a second copy of the tree's compiled classes,
 * whose only difference is a call of {@link #rotated} at the start of the build's one rotation.
 */
public final class CountedBuild extends ClassLoader {
    private static final String ROTATION = "rotateRoot";
    private static final CountedBuild COPY = new CountedBuild();
    private static int rotations;

    private CountedBuild() {
        super(CountedBuild.class.getClassLoader());
    }

    static synchronized int rotations(int length) {
        rotations = 0;
        try {
            COPY.loadClass(SplaySequence.class.getName())
                    .getConstructor(int[].class, int.class)
                    .newInstance(new int[length], length);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot build the counting copy of the tree", e);
        }
        return rotations;
    }

    /** Public for the copy's sake. */
    public static void rotated() {
        rotations++;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(SplaySequence.class.getPackageName() + ".")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassNode type = new ClassNode();
        try (InputStream compiled = getResourceAsStream(name.replace('.', '/') + ".class")) {
            new ClassReader(compiled).accept(type, 0);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
        String counter = CountedBuild.class.getName().replace('.', '/');
        type.methods.stream()
                .filter(method -> method.name.equals(ROTATION))
                .forEach(method -> method.instructions.insert(
                        new MethodInsnNode(Opcodes.INVOKESTATIC, counter, "rotated", "()V")));
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        byte[] counting = writer.toByteArray();
        return defineClass(name, counting, 0, counting.length);
    }
}
