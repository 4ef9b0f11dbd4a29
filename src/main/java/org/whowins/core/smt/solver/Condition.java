package org.whowins.core.smt.solver;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The SMT-LIB script for one method. It is unsatisfiable exactly when the method meets its contract.
 *
 * @param method such as {@code SplaySequence.insert/2}
 */
public record Condition(String method, String script) {
    /** With decomposed patterns, Z3 instantiates OpenJML's axioms about types without end. */
    public static final List<String> Z3_OPTIONS =
            List.of("auto_config=false", "smt.mbqi=false", "pi.decompose_patterns=false");

    /** OpenJML's switch: 0 asks whether an obligation can fail, and 1 whether the method's exit can be reached. */
    private static final Pattern SWITCH = Pattern.compile("\\(assert \\(= \\|?__JML_FeasCheck_\\|? (?:#x0+)?(0)\\)\\)");

    /** True in the states where one case of the method's own contract applies. */
    private static final Pattern CASE = Pattern.compile("\\(declare-fun (\\|Pre_\\d+_[^|]*\\|) \\(\\) Bool\\)");

    /** Puts Z3's options at the top, so that a stock z3 needs none on its command line. */
    public static Condition of(String method, String signature, String translation) {
        StringBuilder script = new StringBuilder("; " + signature + "\n");
        Z3_OPTIONS.forEach(option -> script.append("(set-option :" + option.replace('=', ' ') + ")\n"));
        return new Condition(method, script.append(translation).toString());
    }

    /** OpenJML's signature of the method, which {@link #of} put on the first line. */
    public String signature() {
        return script.lines().findFirst().orElse("").replaceFirst("^; ", "");
    }

    public String className() {
        return method.substring(0, method.indexOf('.'));
    }

    /**
     * For each case of the contract, in order, a script that is unsatisfiable if the method can never end under that
     * case. Asking once for the whole method would let an argument check hide a contradictory main case.
     */
    public List<String> reachabilityQueries() {
        Matcher question = SWITCH.matcher(script);
        if (!question.find()) {
            return List.of();
        }
        String exitIsReached = script.substring(0, question.start(1)) + "1))\n";
        String rest = script.substring(question.end());
        return CASE.matcher(script)
                .results()
                .map(applies -> exitIsReached + "(assert " + applies.group(1) + ")" + rest)
                .toList();
    }
}
