package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import java.util.function.BiConsumer;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;

/** Keeps {@code \old} to the terms that OpenJML really reads in the earlier state. */
final class OldValues {
    static final Guard GUARD = new Guard(
            "old",
            "Inside \\old, an array read under an operator, cast, quantifier or call sees the state after the call.",
            "\\old holds only a name, a field or an array read, whose index is such a term or arithmetic on names.",
            OldValues::inspect);

    private OldValues() {}

    private static void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        for (MethodCallExpr old : owner.unit().findAll(MethodCallExpr.class)) {
            if (old.getNameAsString().equals("$old")
                    && (old.getArguments().size() != 1 || !isRead(old.getArgument(0)))) {
                refuse.accept(old, "\\old may hold only a name, a field or an array read; use an 'old' clause instead");
            }
        }
    }

    private static boolean isRead(Expression term) {
        if (term instanceof ArrayAccessExpr read) {
            return isRead(read.getName()) && (isRead(read.getIndex()) || isArithmeticOnNames(read.getIndex()));
        }
        return isName(term);
    }

    private static boolean isName(Expression term) {
        return term.isNameExpr()
                || term.isThisExpr()
                || term instanceof FieldAccessExpr field && isName(field.getScope());
    }

    private static boolean isArithmeticOnNames(Expression term) {
        if (term instanceof BinaryExpr binary) {
            return isArithmeticOnNames(binary.getLeft()) && isArithmeticOnNames(binary.getRight());
        }
        if (term instanceof EnclosedExpr enclosed) {
            return isArithmeticOnNames(enclosed.getInner());
        }
        return term.isIntegerLiteralExpr() || isName(term);
    }
}
