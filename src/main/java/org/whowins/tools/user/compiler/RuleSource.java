package org.whowins.tools.user.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.whowins.core.model.Features;
import org.whowins.core.model.Undefined;
import org.whowins.core.text.BadInput;

/** The class that is written around a rule's text, and the way back from a place in it to a column of the rule. */
final class RuleSource extends UserSource {
    /** What the text must be, and the method that gives it. */
    enum Result {
        TRUTH(CompiledRule.class, "boolean", "test"),
        NUMBER(CompiledNumber.class, "long", "applyAsLong");

        private final Class<?> implemented;
        private final String type;
        private final String method;

        Result(Class<?> implemented, String type, String method) {
            this.implemented = implemented;
            this.type = type;
            this.method = method;
        }
    }

    private final String className;
    private final String role;
    private final String text;
    private final Features<?> features;
    private final String head;

    /** The text as typed, in which the compiler's complaints can be placed. */
    RuleSource(String className, String role, String text, Features<?> features, Result result) {
        this(className, role, text, features, result, Features.Name::source);
    }

    private RuleSource(
            String className,
            String role,
            String text,
            Features<?> features,
            Result result,
            Function<Features.Name, String> type) {
        super(className);
        this.className = className;
        this.role = role;
        this.text = text;
        this.features = features;
        // The names are fields, so that a rule's own variable may hide one that a later release has added.
        String fields = Arrays.stream(features.namedIn(text))
                .mapToObj(index -> {
                    Features.Name name = features.names().get(index);
                    return "final " + type.apply(name) + " " + name.name() + " = (" + type.apply(name) + ") $values["
                            + index + "];";
                })
                .collect(Collectors.joining(" "));
        head = Rule.imports(text, features) + "public class " + className + " implements "
                + result.implemented.getName() + " {\n"
                + "static int $read(Object value) { if (value instanceof RuntimeException e) throw e; return (int) value; }\n"
                + "public " + result.type + " " + result.method + "(Object[] $values) { return new Object() {" + fields
                + "\n"
                + result.type + " $rule() { return (";
    }

    /** The same rule, which throws when it reads an {@link Undefined} value, so that {@code cactus && odd > 0} does not. */
    RuleSource guarded() {
        String guarded = text;
        for (Features.Name name : features.names()) {
            if (name.partial()) {
                guarded = guarded.replaceAll("\\b" + name.name() + "\\b", "\\$read($0)");
            }
        }
        return new RuleSource(
                className, role, guarded, features, Result.TRUTH, name -> name.partial() ? "Object" : name.source());
    }

    /** The line break ends a trailing comment. */
    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return head + text + "\n); } }.$rule(); } }";
    }

    /** Those of the names that the rule uses. */
    Stream<Class<?>> types() {
        return Arrays.stream(features.namedIn(text))
                .mapToObj(index -> features.names().get(index).type());
    }

    String className() {
        return className;
    }

    /** Where the bracket before the rule is. */
    private long opening() {
        return head.length() - 1;
    }

    /** The place just after the bracket that follows the rule. */
    private long closing() {
        return head.length() + text.length() + 2;
    }

    private boolean isPastTheRule(long position) {
        return position >= head.length() + text.stripTrailing().length();
    }

    @Override
    BadInput fault(long position, String cause) {
        int at = (int) Math.max(0, Math.min(text.stripTrailing().length(), position - head.length()));
        int lineStart = text.lastIndexOf('\n', at - 1) + 1;
        String line = text.substring(lineStart).lines().findFirst().orElse("").replace('\t', ' ');
        long lineNumber = text.chars().limit(at).filter(c -> c == '\n').count() + 1;
        return new BadInput(role + (text.strip().contains("\n") || lineNumber > 1 ? ", line " + lineNumber : "")
                + ", column " + (at - lineStart + 1) + ": " + cause + "\n  " + line + "\n  "
                + " ".repeat(at - lineStart) + "^\n"
                + Typing.advice(text, features).map(cure -> cure + "\n").orElse("") + features.reminder());
    }

    /** The brackets that we put round the text must belong together, or the text has left its place. */
    @Override
    void inspect(
            CompilationUnitTree unit, SourcePositions positions, List<Diagnostic<? extends JavaFileObject>> errors) {
        List<Long> ends = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitParenthesized(ParenthesizedTree tree, Void unused) {
                if (positions.getStartPosition(unit, tree) == opening()) {
                    ends.add(positions.getEndPosition(unit, tree));
                }
                return null;
            }
        }.scan(unit, null);
        long end = ends.isEmpty() ? opening() + 1 : ends.get(0);
        boolean closedEarly = end > opening() + 1
                && end < closing()
                && getCharContent(true).charAt((int) end - 1) == ')'
                && errors.stream().noneMatch(fault -> fault.getPosition() <= end);
        if (closedEarly) {
            throw fault(end - 1, "this ')' closes no bracket");
        }
        requireNone(errors);
        if (end != closing()) {
            throw fault(end - 1, "this is not one expression");
        }
    }

    /** The compiler's words, except where they would speak of the class around the rule. */
    @Override
    BadInput explained(Diagnostic<? extends JavaFileObject> error) {
        List<String> lines =
                error.getMessage(Locale.ROOT).lines().map(String::strip).toList();
        long at = error.getPosition();
        if (error.getCode().startsWith("compiler.err.cant.resolve") && lines.size() > 1) {
            return fault(at, "unknown name '" + lines.get(1).replaceFirst("^\\S+\\s+\\S+\\s+", "") + "'");
        }
        if (lines.get(0).equals("')' expected")) {
            String rest = getCharContent(true).substring((int) at);
            long next = at + rest.length() - rest.stripLeading().length();
            return fault(
                    next, isPastTheRule(next) ? "a ')' is missing" : "an operator, such as && or ||, was expected");
        }
        return fault(at, isPastTheRule(at) ? "the expression ends too early" : lines.get(0));
    }
}
