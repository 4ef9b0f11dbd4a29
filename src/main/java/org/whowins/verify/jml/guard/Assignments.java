package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds what code writes directly. */
final class Assignments {
    private static final Set<String> STEPS = Set.of("++", "--");

    private Assignments() {}

    /** The left sides of all assignments, increments and decrements under a node. */
    static List<Expression> targetsIn(Node root) {
        List<Expression> targets = new ArrayList<>();
        root.walk(node -> {
            if (node instanceof AssignExpr assignment) {
                targets.add(bare(assignment.getTarget()));
            } else if (node instanceof UnaryExpr step
                    && STEPS.contains(step.getOperator().asString())) {
                targets.add(bare(step.getExpression()));
            }
        });
        return targets;
    }

    static boolean startsAsNewArray(Node declaration) {
        return declaration instanceof VariableDeclarator variable
                && variable.getInitializer().filter(Assignments::isNewArray).isPresent();
    }

    static boolean isNewArray(Expression value) {
        return value.isArrayCreationExpr() || value.isArrayInitializerExpr();
    }

    static Expression bare(Expression expression) {
        return expression.isEnclosedExpr() ? bare(expression.asEnclosedExpr().getInner()) : expression;
    }
}
