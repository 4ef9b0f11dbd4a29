package org.whowins.verify.jml.source;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.nodeTypes.NodeWithStatements;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;

/** A loop, with the JML clauses that stand directly before it. */
public record Loop(Statement statement, List<MethodCallExpr> clauses) {
    public static List<Loop> allIn(Node root) {
        return root.findAll(Statement.class, statement -> statement instanceof NodeWithBody<?>).stream()
                .map(Loop::of)
                .toList();
    }

    private static Loop of(Statement loop) {
        List<MethodCallExpr> clauses = new ArrayList<>();
        if (loop.getParentNode().orElseThrow() instanceof NodeWithStatements<?> block) {
            for (Statement sibling : block.getStatements()) {
                if (sibling == loop) {
                    break;
                }
                if (isClause(sibling)) {
                    clauses.add(sibling.asExpressionStmt().getExpression().asMethodCallExpr());
                } else {
                    clauses.clear();
                }
            }
        }
        return new Loop(loop, clauses);
    }

    static boolean isClause(Node node) {
        return node instanceof ExpressionStmt statement
                && statement.getExpression() instanceof MethodCallExpr call
                && call.getNameAsString().startsWith("$loop_");
    }

    /** The arguments of all clauses with this keyword, such as {@code loop_assigns}. */
    public List<Expression> clause(String keyword) {
        return clauses.stream()
                .filter(clause -> clause.getNameAsString().equals("$" + keyword))
                .flatMap(clause -> clause.getArguments().stream())
                .toList();
    }

    /** The parts that can run more than once. */
    public List<Node> repeated() {
        List<Node> parts = new ArrayList<>(statement.getChildNodes());
        if (statement instanceof ForStmt loop) {
            parts.removeIf(part -> loop.getInitialization().stream().anyMatch(start -> start == part));
        }
        return parts;
    }

    /** Whether each round has its own copy of a declared variable. */
    public boolean owns(Node declaration) {
        return repeated().stream().anyMatch(part -> part.isAncestorOf(declaration));
    }
}
