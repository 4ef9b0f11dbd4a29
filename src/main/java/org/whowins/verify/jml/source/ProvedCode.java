package org.whowins.verify.jml.source;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithType;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All proved classes, and what the names in them refer to. No member is overridden or hidden, so a call has one
 * target. A name that leads outside them resolves to nothing.
 */
public record ProvedCode(List<ProvedClass> classes) {
    public List<ProvedMethod> methods() {
        return classes.stream().flatMap(owner -> owner.methods().stream()).toList();
    }

    /** The class with this simple or qualified name. */
    public Optional<ProvedClass> named(String name) {
        return classes.stream()
                .filter(owner -> owner.name().equals(name)
                        || name.contains(".") && owner.qualifiedName().equals(name))
                .findFirst();
    }

    public ProvedClass ownerOf(Node node) {
        CompilationUnit unit = node.findCompilationUnit().orElseThrow();
        return classes.stream()
                .filter(owner -> owner.unit() == unit)
                .findFirst()
                .orElseThrow();
    }

    /** The class, and every class whose contracts its proofs may use, directly or through others. */
    public List<ProvedClass> basis(ProvedClass owner) {
        List<ProvedClass> basis = new ArrayList<>(List.of(owner));
        for (int i = 0; i < basis.size(); i++) {
            for (ProvedClass other : classes) {
                if (basis.get(i).words().contains(other.name()) && !basis.contains(other)) {
                    basis.add(other);
                }
            }
        }
        return basis;
    }

    /** Whether the proofs of a class may depend on the class of this name, which need not exist any more. */
    public boolean restsOn(ProvedClass owner, String className) {
        return basis(owner).stream().anyMatch(used -> used.words().contains(className));
    }

    /** The class, then its proved superclasses, nearest first. */
    public List<ProvedClass> lineage(ProvedClass owner) {
        List<ProvedClass> lineage = new ArrayList<>();
        Optional<ProvedClass> next = Optional.of(owner);
        while (next.isPresent() && !lineage.contains(next.get())) {
            lineage.add(next.get());
            next = next.get().superclass().flatMap(this::named);
        }
        return lineage;
    }

    /** The calls of methods and constructors under a node, without JML's own operators. */
    public static List<Node> callsIn(Node root) {
        return root.findAll(
                Node.class,
                node -> node instanceof MethodCallExpr call
                                && !call.getNameAsString().startsWith("$")
                        || node instanceof ObjectCreationExpr
                        || node instanceof ExplicitConstructorInvocationStmt);
    }

    public Optional<ProvedMethod> callee(Node call) {
        if (call instanceof ObjectCreationExpr creation) {
            return named(creation.getTypeAsString())
                    .flatMap(owner -> owner.method(
                            ProvedMethod.CONSTRUCTOR, creation.getArguments().size()));
        }
        if (call instanceof ExplicitConstructorInvocationStmt other) {
            ProvedClass own = ownerOf(call);
            return (other.isThis() ? Optional.of(own) : own.superclass().flatMap(this::named))
                    .flatMap(owner -> owner.method(
                            ProvedMethod.CONSTRUCTOR, other.getArguments().size()));
        }
        MethodCallExpr method = (MethodCallExpr) call;
        String name = method.getNameAsString();
        Stream<ProvedClass> owners = method.getScope().map(this::lineageOf).orElseGet(() -> inScope(call, name));
        return owners.flatMap(owner -> owner.method(name, method.getArguments().size()).stream())
                .findFirst();
    }

    /** The parameter or variable declarator that a name or a field access refers to. */
    public Optional<Node> declarationOf(Expression reference) {
        if (reference instanceof FieldAccessExpr access) {
            return lineageOf(access.getScope())
                    .<Node>flatMap(owner -> owner.field(access.getNameAsString()).stream())
                    .findFirst();
        }
        if (reference instanceof NameExpr name) {
            return Locals.declarationOf(name)
                    .or(() -> inScope(name, name.getNameAsString())
                            .flatMap(owner -> owner.field(name.getNameAsString()).stream())
                            .findFirst());
        }
        return Optional.empty();
    }

    /** The lineage of the class in which a node stands, then those from which it imports a static member of this name. */
    private Stream<ProvedClass> inScope(Node node, String name) {
        ProvedClass own = ownerOf(node);
        Stream<ProvedClass> imported = own.unit().getImports().stream()
                .filter(ImportDeclaration::isStatic)
                .map(ImportDeclaration::getName)
                .filter(member -> member.getIdentifier().equals(name))
                .flatMap(member -> named(member.getQualifier().orElseThrow().asString()).stream());
        return Stream.concat(lineage(own).stream(), imported);
    }

    private Stream<ProvedClass> lineageOf(Expression expression) {
        return classOf(expression).stream().flatMap(owner -> lineage(owner).stream());
    }

    /** The proved class that an expression names, or of which it is an instance. */
    private Optional<ProvedClass> classOf(Expression expression) {
        if (expression.isThisExpr()) {
            return Optional.of(ownerOf(expression));
        }
        if (expression.isEnclosedExpr()) {
            return classOf(expression.asEnclosedExpr().getInner());
        }
        if (expression instanceof ObjectCreationExpr creation) {
            return named(creation.getTypeAsString());
        }
        if (expression instanceof MethodCallExpr call) {
            return call.getNameAsString().equals("$old")
                    ? classOf(call.getArgument(0))
                    : callee(call).flatMap(method -> declaredClass(method.declaration()));
        }
        if (expression instanceof NameExpr name && name.getNameAsString().equals("$result")) {
            return Locals.enclosing(expression, MethodDeclaration.class).flatMap(this::declaredClass);
        }
        Optional<Node> declaration = declarationOf(expression);
        return declaration.isPresent() ? declaredClass(declaration.get()) : named(expression.toString());
    }

    private Optional<ProvedClass> declaredClass(Node declaration) {
        return declaration instanceof NodeWithType<?, ?> typed ? named(typed.getTypeAsString()) : Optional.empty();
    }
}
