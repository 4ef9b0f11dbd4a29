package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithIdentifier;
import com.github.javaparser.ast.nodeTypes.NodeWithType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;

/**
 * Keeps sound the call of a method that may assign everything. OpenJML forgets every field that is not final, but not
 * the arrays' elements. That does no harm if arrays are reached only through forgotten fields: to the prover the callee
 * has then put new arrays in them, and nothing is known of those but what its contract says.
 */
final class UnboundedCalls {
    static final Guard GUARD = new Guard(
            "unbounded-calls",
            "After a call that may assign \\everything, the elements of arrays are believed unchanged.",
            "Across such a call, arrays are reached only through fields that are not final.",
            UnboundedCalls::inspect);

    private UnboundedCalls() {}

    private static void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        for (ProvedMethod caller : owner.methods()) {
            for (Node call : ProvedCode.callsIn(caller.declaration())) {
                code.callee(call)
                        .filter(callee -> callee.frame().isEmpty())
                        .ifPresent(callee -> keptArray(code, caller)
                                .or(() -> keptArray(code, callee))
                                .or(() -> finalArray(code, owner))
                                .ifPresent(array -> refuse.accept(
                                        call,
                                        callee + " may assign everything, yet the elements of '" + array
                                                + "' would be believed unchanged; list what it assigns")));
            }
        }
    }

    /** A parameter, variable or old value of the method that is an array. */
    private static Optional<Node> keptArray(ProvedCode code, ProvedMethod method) {
        return method.declaration()
                .findFirst(Node.class, node -> node != method.declaration() && isArray(node) || isOldArray(code, node));
    }

    private static boolean isOldArray(ProvedCode code, Node node) {
        return node instanceof MethodCallExpr old
                && old.getNameAsString().equals("$old")
                && old.getArguments().stream()
                        .flatMap(term -> code.declarationOf(term).stream())
                        .anyMatch(UnboundedCalls::isArray);
    }

    private static Optional<VariableDeclarator> finalArray(ProvedCode code, ProvedClass owner) {
        return reachable(code, owner).stream()
                .flatMap(other -> other.declaration().getFields().stream())
                .filter(FieldDeclaration::isFinal)
                .flatMap(field -> field.getVariables().stream())
                .filter(UnboundedCalls::isArray)
                .findFirst();
    }

    /** The class, those that it names, those that they name, and so on. */
    private static List<ProvedClass> reachable(ProvedCode code, ProvedClass owner) {
        List<ProvedClass> found = new ArrayList<>(List.of(owner));
        for (int next = 0; next < found.size(); next++) {
            found.get(next).unit().walk(node -> {
                if (node instanceof NodeWithIdentifier<?> name) {
                    code.named(name.getIdentifier())
                            .filter(named -> !found.contains(named))
                            .ifPresent(found::add);
                }
            });
        }
        return found;
    }

    private static boolean isArray(Node declaration) {
        return declaration instanceof NodeWithType<?, ?> typed
                && typed.getType().isArrayType();
    }
}
