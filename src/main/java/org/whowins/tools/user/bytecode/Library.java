package org.whowins.tools.user.bytecode;

import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.tree.MethodInsnNode;

/** The methods of the JDK that are read through a model, by their {@link Call#key keys}. */
public final class Library {
    private Library() {}

    public static Set<String> modelled() {
        return Set.copyOf(Calls.modelled());
    }

    /** The keys of the methods that a class calls itself. */
    public static Stream<String> calledBy(Class<?> type) {
        return Classes.instructions(type)
                .filter(MethodInsnNode.class::isInstance)
                .map(node -> Classes.call(type, (MethodInsnNode) node).key());
    }
}
