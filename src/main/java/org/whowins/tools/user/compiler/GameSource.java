package org.whowins.tools.user.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.text.BadInput;

/** A user's file with the usual imports put in. They share a line with what follows, so every line keeps its number. */
final class GameSource extends UserSource {
    private static final String IMPORTS =
            "import java.util.*; import java.util.stream.*; import org.whowins.spi.*; import static org.whowins.spi.NumberGame.*; ";
    private static final Pattern PACKAGE = Pattern.compile("(?s)(?:\\s++|//[^\\n]*+|/\\*.*?\\*/)*+package\\s[^;]*+;");

    private final String file;
    private final String text;
    private final int importsAt;
    private final List<String> conditions = new ArrayList<>();

    GameSource(String file, String text) {
        super("Game");
        this.file = file;
        this.text = text;
        Matcher declared = PACKAGE.matcher(text);
        importsAt = declared.lookingAt() ? declared.end() : 0;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text.substring(0, importsAt) + IMPORTS + text.substring(importsAt);
    }

    /** The class need not be named as its file is. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }

    /** Once it is parsed: the argument of each call of a method named {@code where}, and words for each reference to one. */
    List<String> conditions() {
        return List.copyOf(conditions);
    }

    @Override
    void inspect(
            CompilationUnitTree unit, SourcePositions positions, List<Diagnostic<? extends JavaFileObject>> errors) {
        requireNone(errors);
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
                super.visitMethodInvocation(call, unused);
                if (call.getMethodSelect() instanceof MemberSelectTree method
                        && method.getIdentifier().contentEquals("where")) {
                    call.getArguments().forEach(argument -> conditions.add(condition(argument)));
                }
                return null;
            }

            @Override
            public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
                super.visitMemberReference(reference, unused);
                if (reference.getName().contentEquals("where")) {
                    conditions.add("each condition that is handed to ::where holds");
                }
                return null;
            }
        }.scan(unit, null);
    }

    /** On one line and without comments. A lambda on {@code w} is shown as a rule would say it. */
    private static String condition(ExpressionTree argument) {
        boolean plain = argument instanceof LambdaExpressionTree lambda
                && lambda.getBodyKind() == LambdaExpressionTree.BodyKind.EXPRESSION
                && lambda.getParameters().stream()
                        .allMatch(parameter -> parameter.getName().contentEquals("w"));
        return (plain ? ((LambdaExpressionTree) argument).getBody() + "" : argument + " holds").replaceAll("\\s+", " ");
    }

    @Override
    BadInput fault(long position, String cause) {
        int at = (int) Math.max(
                0,
                Math.min(
                        text.stripTrailing().length(),
                        position <= importsAt ? position : Math.max(importsAt, position - IMPORTS.length())));
        int lineStart = text.lastIndexOf('\n', at - 1) + 1;
        return new BadInput(file + ", line "
                + (text.chars().limit(at).filter(c -> c == '\n').count() + 1) + ": " + cause + "\n  "
                + text.substring(lineStart).lines().findFirst().orElse("").replace('\t', ' ') + "\n  "
                + " ".repeat(at - lineStart) + "^");
    }

    @Override
    BadInput explained(Diagnostic<? extends JavaFileObject> error) {
        return fault(
                error.getPosition(),
                error.getMessage(Locale.ROOT)
                        .lines()
                        .filter(line -> !line.strip().startsWith("location:"))
                        .map(line -> line.strip().replaceAll("\\s+", " "))
                        .limit(3)
                        .collect(Collectors.joining("; ")));
    }
}
