package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Node;
import java.util.function.BiConsumer;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;

/**
 * One rule for proved code.
 *
 * @param hole what OpenJML would accept without it
 */
public record Guard(String name, String hole, String rule, Inspection inspection) {
    /** Looks at one class, and names each node that breaks the rule with the reason. */
    @FunctionalInterface
    public interface Inspection {
        void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse);
    }
}
