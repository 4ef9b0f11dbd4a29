package org.whowins.verify.jml.guard;

import static org.whowins.verify.jml.source.AnnotatedJava.isJml;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;
import java.util.function.BiConsumer;
import org.whowins.verify.jml.source.Locals;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;

/** Makes sure that the program which runs, without its ghost code, does what the program that was proved does. */
final class GhostCode {
    static final Guard GUARD = new Guard(
            "ghost-code",
            "A call inside set assumes the callee's postcondition without applying its effects."
                    + " A set through a ghost alias writes a real array.",
            "Ghost code calls only what assigns nothing, writes only ghost variables and never steers real code."
                    + " A ghost array is only ever assigned new, or another ghost array.",
            GhostCode::inspect);

    private GhostCode() {}

    private static void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        for (Node call : ProvedCode.callsIn(owner.unit())) {
            code.callee(call)
                    .filter(callee ->
                            isJml(call) && callee.frame().filter(List::isEmpty).isEmpty())
                    .ifPresent(callee ->
                            refuse.accept(call, "JML calls " + callee + ", which is not 'assignable \\nothing'"));
        }
        for (Expression target : Assignments.targetsIn(owner.unit())) {
            boolean ghost = target instanceof ArrayAccessExpr element
                    ? isGhostArray(code, element.getName())
                    : code.declarationOf(target)
                            .filter(declaration -> isJml(declaration))
                            .isPresent();
            if (isJml(target) && !ghost) {
                refuse.accept(target, "ghost code writes " + target + ", which may be real state");
            }
        }
        inspectArrays(code, owner, refuse);
        for (Statement statement : owner.unit().findAll(Statement.class, statement -> isJml(statement))) {
            Node parent = statement.getParentNode().orElseThrow();
            if (parent instanceof Statement && !isJml(parent) && !(parent instanceof BlockStmt)) {
                refuse.accept(
                        statement, "put braces around this, or the compiler and the prover see different branches");
            }
            if (leavesGhostCode(statement)) {
                refuse.accept(statement, "ghost code may not jump out of the real code around it");
            }
        }
    }

    private static void inspectArrays(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        BiConsumer<Node, Expression> assigned = (where, value) -> {
            if (!Assignments.isNewArray(value) && !isGhostArray(code, value)) {
                refuse.accept(where, "a ghost array may be assigned only 'new' or another ghost array");
            }
        };
        for (VariableDeclarator variable : owner.unit().findAll(VariableDeclarator.class)) {
            if (isJml(variable) && variable.getType().isArrayType()) {
                variable.getInitializer().ifPresent(value -> assigned.accept(variable, value));
            }
        }
        for (AssignExpr assignment : owner.unit().findAll(AssignExpr.class)) {
            if (isGhostArray(code, assignment.getTarget())) {
                assigned.accept(assignment, assignment.getValue());
            }
        }
    }

    /** Parameters and loop variables do not count: they can stand for a real array. */
    private static boolean isGhostArray(ProvedCode code, Expression expression) {
        return code.declarationOf(Assignments.bare(expression))
                .filter(declaration -> declaration instanceof VariableDeclarator variable
                        && isJml(variable)
                        && variable.getType().isArrayType()
                        && !Locals.enclosing(variable, Statement.class)
                                .filter(Statement::isForEachStmt)
                                .isPresent())
                .isPresent();
    }

    private static boolean leavesGhostCode(Statement statement) {
        boolean inModelMethod = Locals.enclosing(statement, MethodDeclaration.class)
                .filter(method -> isJml(method.getName()))
                .isPresent();
        // JavaParser wraps the body of a quantifier's lambda in a statement; it holds no jump.
        if (inModelMethod || Locals.enclosing(statement, AnnotationExpr.class).isPresent()) {
            return false;
        }
        if (statement.isBreakStmt() || statement.isContinueStmt()) {
            boolean labelled = !statement.getChildNodes().isEmpty();
            return labelled
                    || statement.stream(Node.TreeTraversal.PARENTS)
                            .noneMatch(around -> around instanceof NodeWithBody<?> && isJml(around));
        }
        return statement.isReturnStmt() || statement.isThrowStmt() || statement.isYieldStmt();
    }
}
