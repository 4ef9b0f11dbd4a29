package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.stmt.LocalClassDeclarationStmt;
import com.github.javaparser.ast.stmt.LocalRecordDeclarationStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.TryStmt;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.whowins.verify.jml.source.AnnotatedJava;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;

/** Keeps proved code to the Java that OpenJML checks in full, and in which the other guards can follow every name. */
final class PlainClasses {
    static final Guard GUARD = new Guard(
            "plain-java",
            "<< is not checked for overflow. Static initializers have no condition. ",
            "Top-level classes with no initializer block, static state, lambda, try or <<.",
            PlainClasses::inspect);

    private static final List<Class<? extends Node>> REFUSED = List.of(
            TryStmt.class,
            InstanceOfExpr.class,
            MethodReferenceExpr.class,
            LocalClassDeclarationStmt.class,
            LocalRecordDeclarationStmt.class);

    private PlainClasses() {}

    private static void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        if (!(owner.declaration() instanceof ClassOrInterfaceDeclaration plain)
                || plain.getConstructors().isEmpty()) {
            refuse.accept(owner.declaration().getName(), "a proved type is a class that declares a constructor");
        }
        if (code.named(owner.name()).orElseThrow() != owner) {
            refuse.accept(owner.declaration().getName(), "another proved class has the same simple name");
        }
        for (BodyDeclaration<?> member : owner.declaration().getMembers()) {
            if (member instanceof FieldDeclaration field) {
                inspectField(field, refuse);
            } else if (!member.isCallableDeclaration()) {
                refuse.accept(member, "a proved class holds only fields, constructors and methods");
            }
        }
        Set<String> ids = new HashSet<>();
        for (ProvedMethod method : owner.methods()) {
            if (!ids.add(method.id()) || method.declaration().isVariableArityMethod()) {
                refuse.accept(
                        method.declaration().getName(), "each overload needs its own, fixed number of parameters");
            }
        }
        owner.unit().walk(node -> inspectNode(node, refuse));
    }

    private static void inspectField(FieldDeclaration field, BiConsumer<Node, String> refuse) {
        boolean constant = field.isFinal()
                && field.getVariables().stream()
                        .allMatch(variable -> variable.getType().isPrimitiveType())
                && ProvedCode.callsIn(field).isEmpty();
        if (field.isStatic() && !constant) {
            refuse.accept(field, "static initialization is not proved, so only primitive constants may be static");
        }
    }

    private static void inspectNode(Node node, BiConsumer<Node, String> refuse) {
        if (node instanceof BinaryExpr binary && binary.getOperator() == BinaryExpr.Operator.LEFT_SHIFT
                || node instanceof AssignExpr assignment
                        && assignment.getOperator() == AssignExpr.Operator.LEFT_SHIFT) {
            refuse.accept(node, "<< is not checked for overflow; multiply instead");
        } else if (node instanceof AnnotationExpr annotation && !AnnotatedJava.isJml(node)) {
            if (!Set.of("Override", "SuppressWarnings").contains(annotation.getNameAsString())) {
                refuse.accept(node, "a Java annotation can change or switch off the proof");
            }
        } else if (node instanceof SwitchEntry entry) {
            // Such a variable's scope runs on into the later cases.
            entry.getStatements().stream()
                    .filter(statement -> statement
                            .toExpressionStmt()
                            .filter(s -> s.getExpression().isVariableDeclarationExpr())
                            .isPresent())
                    .forEach(statement -> refuse.accept(statement, "declare a case's variables inside braces"));
        } else if (REFUSED.contains(node.getClass()) || node instanceof LambdaExpr && !AnnotatedJava.isJml(node)) {
            refuse.accept(node, "try, instanceof, lambdas and local classes are outside the Java that is proved here");
        }
    }
}
