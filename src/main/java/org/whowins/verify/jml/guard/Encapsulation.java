package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Modifier;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import java.util.List;
import java.util.function.BiConsumer;
import org.whowins.verify.jml.source.AnnotatedJava;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;

/** Keeps other code from standing in for proved code, or from breaking its invariants. A proved package holds only proved code. */
final class Encapsulation {
    static final Guard GUARD = new Guard(
            "encapsulation",
            "Invariants are believed on entry, though a subclass, a public field or an inherited method may break them.",
            "A class is final, or abstract and hidden in its package. Nothing is overridden or hidden."
                    + " Nothing outside a package can write an invariant's state unchecked.",
            Encapsulation::inspect);

    private Encapsulation() {}

    private static void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        Node name = owner.declaration().getName();
        boolean hiddenBase = owner.declaration().hasModifier(Modifier.Keyword.ABSTRACT)
                && !owner.declaration().isPublic();
        if (!hiddenBase && !owner.declaration().hasModifier(Modifier.Keyword.FINAL)) {
            refuse.accept(name, "a proved class is final, or abstract and not public");
        }
        code.lineage(owner).stream().skip(1).forEach(ancestor -> inspectInherited(owner, ancestor, refuse));
        boolean underInvariants = code.classes().stream()
                .map(code::lineage)
                .anyMatch(lineage -> lineage.contains(owner) && lineage.stream().anyMatch(ProvedClass::hasInvariants));
        if (underInvariants) {
            inspectPublicMembers(owner, refuse);
        }
    }

    private static void inspectInherited(ProvedClass owner, ProvedClass ancestor, BiConsumer<Node, String> refuse) {
        for (ProvedMethod inherited : ancestor.methods()) {
            if (inherited.declaration().isConstructorDeclaration()) {
                continue;
            }
            owner.method(
                            inherited.name(),
                            inherited.declaration().getParameters().size())
                    .ifPresent(own ->
                            refuse.accept(own.declaration().getName(), own + " overrides or hides " + inherited));
            if (owner.hasInvariants() && !inherited.is("helper") && mayWrite(inherited)) {
                refuse.accept(
                        owner.declaration().getName(),
                        inherited + " is not proved to keep this class's invariants; make it a helper");
            }
        }
        for (FieldDeclaration field : owner.declaration().getFields()) {
            for (VariableDeclarator variable : field.getVariables()) {
                if (!field.isAnnotationPresent("$invariant")
                        && ancestor.field(variable.getNameAsString()).isPresent()) {
                    refuse.accept(variable, variable.getName() + " hides a field of " + ancestor.name());
                }
            }
        }
    }

    private static void inspectPublicMembers(ProvedClass owner, BiConsumer<Node, String> refuse) {
        for (FieldDeclaration field : owner.declaration().getFields()) {
            boolean fixed = field.isFinal()
                    && field.getVariables().stream()
                            .allMatch(variable -> variable.getType().isPrimitiveType());
            if (field.isPublic() && !fixed && !AnnotatedJava.isJml(field.getVariable(0))) {
                refuse.accept(field, "unproved code could write this public field and break an invariant");
            }
        }
        for (ProvedMethod method : owner.methods()) {
            if (method.declaration().isPublic() && method.is("helper") && mayWrite(method)) {
                refuse.accept(
                        method.declaration().getName(),
                        method + " is a public helper that writes, so it may break an invariant");
            }
        }
    }

    private static boolean mayWrite(ProvedMethod method) {
        return method.frame().filter(List::isEmpty).isEmpty();
    }
}
