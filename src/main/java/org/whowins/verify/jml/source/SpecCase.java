package org.whowins.verify.jml.source;

import com.github.javaparser.ast.expr.Expression;
import java.util.List;
import java.util.Optional;

/**
 * One case of a method's contract.
 *
 * @param behavior {@code normal_behavior} or another such keyword; empty text if the case names none
 * @param assignable the locations that it may write, if it says
 */
public record SpecCase(String behavior, Optional<List<Expression>> assignable) {
    public boolean isNormal() {
        return behavior.equals("normal_behavior");
    }
}
