package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whowins.verify.jml.source.ProvedCode;

/**
 * A place that code can write, such as {@code this.left[*]}.
 *
 * @param variable the declaration of the local variable or parameter that it starts from; absent for {@code this}
 * @param path that variable's name or {@code this}, then names of fields, then perhaps {@link #ELEMENTS}
 */
public record Location(Optional<Node> variable, List<String> path) {
    static final Location THIS = new Location(Optional.empty(), List.of("this"));
    static final String ELEMENTS = "[*]";

    /** Absent if the expression is no chain of names with at most one index, at its end. */
    static Optional<Location> of(ProvedCode code, Expression expression) {
        Expression bare = Assignments.bare(expression);
        if (bare.isThisExpr()) {
            return Optional.of(THIS);
        }
        if (bare instanceof NameExpr name) {
            return code.declarationOf(name)
                    .map(declaration -> declaration.getParentNode().orElseThrow() instanceof FieldDeclaration
                            ? THIS.then(List.of(name.getNameAsString()))
                            : new Location(Optional.of(declaration), List.of(name.getNameAsString())));
        }
        if (bare instanceof FieldAccessExpr field) {
            return extend(code, field.getScope(), field.getNameAsString().replace("$every", "*"));
        }
        return bare instanceof ArrayAccessExpr element ? extend(code, element.getName(), ELEMENTS) : Optional.empty();
    }

    private static Optional<Location> extend(ProvedCode code, Expression base, String step) {
        return of(code, base).filter(Location::isReference).map(location -> location.then(List.of(step)));
    }

    /** Whether one variable or field is meant, so that a path can go on from it. */
    boolean isReference() {
        return !last().equals(ELEMENTS) && !last().equals("*");
    }

    Location then(List<String> steps) {
        List<String> longer = new ArrayList<>(path);
        longer.addAll(steps);
        return new Location(variable, longer);
    }

    String last() {
        return path.get(path.size() - 1);
    }

    /**
     * Whether writing here can make another location mean a different place. Two objects may be one, so a field counts
     * by its name alone.
     */
    boolean redirects(Location other) {
        List<String> way = other.path.subList(0, other.path.size() - 1);
        if (path.size() == 1) {
            return !way.isEmpty() && way.get(0).equals(last());
        }
        return way.stream().skip(1).anyMatch(field -> field.equals(last()) || last().equals("*"));
    }

    @Override
    public String toString() {
        return String.join(".", path).replace("." + ELEMENTS, ELEMENTS);
    }
}
