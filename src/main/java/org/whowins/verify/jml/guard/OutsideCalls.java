package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.VarType;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;

/** Keeps the contracts that are believed without proof to a short list. */
final class OutsideCalls {
    static final Guard GUARD = new Guard(
            "outside-calls",
            "The contract of a class that was not itself proved is believed.",
            "Proved code uses only proved classes, Math.min, Math.max and, to throw them, some of the JDK's exceptions.",
            OutsideCalls::inspect);

    private static final Set<String> EXCEPTIONS = Set.of(
            "IllegalArgumentException", "IllegalStateException", "IndexOutOfBoundsException", "NullPointerException");
    private static final Set<String> FUNCTIONS = Set.of("Math.min", "Math.max");

    private OutsideCalls() {}

    private static void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        for (ImportDeclaration imported : owner.unit().getImports()) {
            String name = imported.getNameAsString();
            if (code.named(imported.isStatic() ? name.substring(0, name.lastIndexOf('.')) : name)
                    .isEmpty()) {
                refuse.accept(imported, name + " is not proved");
            }
        }
        for (ClassOrInterfaceType type : owner.unit().findAll(ClassOrInterfaceType.class)) {
            String name = type.getNameWithScope();
            boolean qualifier = type.getParentNode().orElseThrow() instanceof ClassOrInterfaceType;
            if (!qualifier && code.named(name).isEmpty() && !EXCEPTIONS.contains(name) && !name.equals("String")) {
                refuse.accept(type, name + " is neither a proved class nor a JML keyword that the guards know");
            }
        }
        owner.unit().findAll(VarType.class).forEach(type -> refuse.accept(type, "write the type in place of 'var'"));
        for (Node call : ProvedCode.callsIn(owner.unit())) {
            boolean anonymous = call instanceof ObjectCreationExpr creation
                    && creation.getAnonymousClassBody().isPresent();
            if (anonymous || code.callee(call).isEmpty() && libraryMember(call).isEmpty()) {
                refuse.accept(call, call.toString().replace('$', '\\') + " calls code that is not proved");
            }
        }
    }

    static SortedSet<String> trusted(ProvedCode code) {
        // Every constructor calls this one first.
        SortedSet<String> trusted = new TreeSet<>(Set.of("new Object"));
        code.classes().stream()
                .flatMap(owner -> ProvedCode.callsIn(owner.unit()).stream())
                .forEach(call -> libraryMember(call).ifPresent(trusted::add));
        return trusted;
    }

    private static Optional<String> libraryMember(Node call) {
        if (call instanceof ObjectCreationExpr creation && call.getParentNode().orElseThrow() instanceof ThrowStmt) {
            return Optional.of(creation.getTypeAsString())
                    .filter(EXCEPTIONS::contains)
                    .map(name -> "new " + name);
        }
        if (call instanceof MethodCallExpr method) {
            return method.getScope()
                    .map(scope -> scope + "." + method.getNameAsString())
                    .filter(FUNCTIONS::contains);
        }
        return Optional.empty();
    }
}
