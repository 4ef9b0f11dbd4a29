package org.whowins.verify.jml.source;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithStatements;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The scopes inside a method: parameters, local and ghost variables, and those that JML binds. */
public final class Locals {
    private Locals() {}

    /** The nearest node of a kind above this one. */
    public static <T> Optional<T> enclosing(Node node, Class<T> kind) {
        return node.stream(Node.TreeTraversal.PARENTS)
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst();
    }

    static Optional<Node> declarationOf(NameExpr name) {
        Node child = name;
        for (Node scope : name.stream(Node.TreeTraversal.PARENTS).toList()) {
            for (Node declared : visibleFrom(child, scope)) {
                if (((NodeWithSimpleName<?>) declared).getNameAsString().equals(name.getNameAsString())) {
                    return Optional.of(declared);
                }
            }
            child = scope;
        }
        return Optional.empty();
    }

    private static List<Node> visibleFrom(Node child, Node scope) {
        List<Node> visible = new ArrayList<>();
        if (scope instanceof NodeWithStatements<?> block) {
            boolean before = true;
            for (Statement statement : block.getStatements()) {
                if (before && statement instanceof ExpressionStmt simple) {
                    addVariables(simple.getExpression(), visible);
                } else if (!before && !Loop.isClause(statement)) {
                    // A loop's clauses stand before it, yet see its variables.
                    addLoopVariables(statement, visible);
                    break;
                }
                if (statement == child && !Loop.isClause(child)) {
                    break;
                }
                before &= statement != child;
            }
        } else if (scope instanceof LambdaExpr binder) {
            visible.addAll(binder.getParameters());
        } else if (scope instanceof CallableDeclaration<?> method) {
            visible.addAll(method.getParameters());
            method.getAnnotations().stream()
                    .filter(clause -> clause.getNameAsString().equals("$old"))
                    .forEach(clause -> clause.findFirst(Parameter.class).ifPresent(visible::add));
        } else {
            addLoopVariables(scope, visible);
        }
        return visible;
    }

    private static void addLoopVariables(Node node, List<Node> visible) {
        if (node instanceof ForStmt loop) {
            loop.getInitialization().forEach(start -> addVariables(start, visible));
        } else if (node instanceof ForEachStmt loop) {
            addVariables(loop.getVariable(), visible);
        }
    }

    private static void addVariables(Expression expression, List<Node> visible) {
        if (expression instanceof VariableDeclarationExpr declaration) {
            visible.addAll(declaration.getVariables());
        }
    }
}
