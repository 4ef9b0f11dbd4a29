package org.whowins.tools.prove.theorem;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.tools.prove.lean.LeanVerdict;
import org.whowins.tools.prove.lean.TheoremFile;
import org.whowins.tools.prove.lean.rule.RuleInLean;
import org.whowins.tools.user.formula.Unreadable;

/** A proved rule as it was written into the folder of {@code --out}. Z3's proof stands whatever becomes of the one in Lean. */
public record RuleFolder(Path page, LeanVerdict lean) {
    /** @param environment says where Lean is */
    public static RuleFolder write(Theorem theorem, Z3 z3, ProofFolder folder, Map<String, String> environment) {
        Optional<TheoremFile> file = Optional.empty();
        LeanVerdict lean;
        try {
            file = Optional.of(new RuleInLean(theorem.proof(), z3).file(theorem.words()));
            lean = file.get().judge(environment);
        } catch (Unreadable | Undecided | ArithmeticException | ToolTrouble beyond) {
            lean = LeanVerdict.none(beyond.getMessage());
        }
        return new RuleFolder(folder.write(theorem, z3.version(), lean, file), lean);
    }
}
