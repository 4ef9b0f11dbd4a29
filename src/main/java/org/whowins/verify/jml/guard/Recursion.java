package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;

/** Finds a proof that rests on itself. */
final class Recursion {
    static final Guard GUARD = new Guard(
            "recursion",
            "Recursion is not checked for termination, even with measured_by, so a lemma can prove itself.",
            "No cycle of calls, whether through bodies, contracts or invariants.",
            Recursion::inspect);

    private Recursion() {}

    private static void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        Map<ProvedMethod, List<ProvedMethod>> callees = new HashMap<>();
        for (ProvedMethod start : owner.methods()) {
            Set<ProvedMethod> reached = new HashSet<>();
            Deque<ProvedMethod> open = new ArrayDeque<>(List.of(start));
            while (!open.isEmpty()) {
                ProvedMethod caller = open.remove();
                for (ProvedMethod callee : callees.computeIfAbsent(caller, method -> callees(code, method))) {
                    if (reached.add(callee)) {
                        open.add(callee);
                        if (callee == start) {
                            refuse.accept(start.declaration().getName(), start + " rests on itself, through " + caller);
                        }
                    }
                }
            }
        }
    }

    private static List<ProvedMethod> callees(ProvedCode code, ProvedMethod method) {
        List<Node> calls = new ArrayList<>(ProvedCode.callsIn(method.declaration()));
        boolean constructs = method.declaration().isConstructorDeclaration();
        boolean seesInvariants = !method.declaration().isStatic() && !method.is("helper");
        code.lineage(method.owner()).stream()
                .flatMap(owner -> owner.declaration().getFields().stream())
                .filter(field -> field.isAnnotationPresent("$invariant") ? seesInvariants : constructs)
                .forEach(field -> calls.addAll(ProvedCode.callsIn(field)));
        Stream<ProvedMethod> superConstructors = code.lineage(method.owner()).stream()
                .skip(1)
                .flatMap(ancestor -> ancestor.methods().stream())
                .filter(inherited -> constructs && inherited.declaration().isConstructorDeclaration());
        return Stream.concat(superConstructors, calls.stream().flatMap(call -> code.callee(call).stream()))
                .toList();
    }
}
