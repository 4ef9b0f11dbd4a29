package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.whowins.verify.jml.source.Loop;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.SpecCase;

/** Makes every contract one of total correctness, about a body that exists. */
final class Contracts {
    static final Guard GUARD = new Guard(
            "contracts",
            "A loop without decreases may never end. A contract without normal_behavior lets the method throw."
                    + " The contract of a model method without a body is believed.",
            "Every method has a body and a normal_behavior case, beside which only exceptional_behavior may stand."
                    + " Every loop has decreases.",
            Contracts::inspect);

    private static final Set<String> ON_VARIABLES =
            Set.of("$ghost", "$spec_public", "$nullable", "$non_null", "$invariant");

    private Contracts() {}

    private static void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        for (ProvedMethod method : owner.methods()) {
            Node name = method.declaration().getName();
            List<SpecCase> cases = method.cases();
            if (method.declaration() instanceof MethodDeclaration plain
                    && plain.getBody().isEmpty()) {
                refuse.accept(name, method + " has no body, so its contract would be believed");
            }
            if (cases.stream().anyMatch(c -> !c.isNormal() && !c.behavior().equals("exceptional_behavior"))) {
                refuse.accept(name, "each case of " + method + " must be normal_behavior or exceptional_behavior");
            } else if (cases.stream().noneMatch(SpecCase::isNormal) && !onlyForbidsInstances(method)) {
                refuse.accept(name, method + " has no normal_behavior case");
            }
        }
        for (Loop loop : Loop.allIn(owner.unit())) {
            if (loop.clause("loop_decreases").isEmpty()) {
                refuse.accept(loop.statement(), "this loop has no decreases clause, so it may never end");
            }
        }
        for (AnnotationExpr part : owner.unit().findAll(AnnotationExpr.class)) {
            String name = part.getNameAsString();
            boolean onMethod = part.getParentNode().orElseThrow() instanceof CallableDeclaration<?>;
            if (name.startsWith("$") && !onMethod && !ON_VARIABLES.contains(name)) {
                refuse.accept(part, "'" + name.substring(1) + "' belongs on a method");
            }
        }
    }

    private static boolean onlyForbidsInstances(ProvedMethod method) {
        return method.declaration() instanceof ConstructorDeclaration constructor
                && constructor.isPrivate()
                && constructor.getParameters().isEmpty()
                && constructor.getBody().isEmpty();
    }
}
