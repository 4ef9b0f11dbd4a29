package org.whowins.verify.jml.source;

import com.github.javaparser.JavaParser;
import com.github.javaparser.JavaToken;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Problem;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.DataKey;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Parses a Java file together with its JML, and remembers which nodes only the prover sees. */
public final class AnnotatedJava {
    private static final DataKey<Boolean> IN_JML = new DataKey<>() {};
    private static final String OPEN = "/*<*/";
    private static final String CLOSE = "/*>*/";

    /** Comments that are nearly JML, or JML only under some option: {@code // @}, {@code /* @}, {@code /*+ESC@}. */
    private static final Pattern LOOKS_LIKE_JML = Pattern.compile("/[/*]\\s*([+-][\\w.]*)*@|/\\*\\*@");

    private AnnotatedJava() {}

    /** Whether a node starts inside a JML annotation, so that the compiled program does not contain it. */
    public static boolean isJml(Node node) {
        return node.containsData(IN_JML);
    }

    public static int line(Node node) {
        return node.getBegin().map(position -> position.line).orElse(1);
    }

    static CompilationUnit parse(String source) {
        int escape = source.indexOf("\\u");
        if (escape >= 0) {
            int line = (int) source.substring(0, escape + 1).lines().count();
            throw new Refused(line, "a Unicode escape can hide an annotation; write the character itself");
        }
        StringBuilder respelled = new StringBuilder();
        for (JavaToken token : tokens(parseJava(source, "this is not Java"))) {
            respelled.append(respell(token));
        }
        CompilationUnit unit =
                parseJava(respelled.toString(), "this is outside the part of JML that the guards can read");
        markJml(unit);
        return unit;
    }

    private static String respell(JavaToken token) {
        String text = token.getText();
        int line = token.getRange().orElseThrow().begin.line;
        if (token.getCategory().isIdentifier() && text.contains("$")) {
            throw new Refused(line, "names with '$' are kept for the guards' own use");
        }
        if (!token.getCategory().isComment()) {
            return text;
        }
        if (text.startsWith("/*@")) {
            return OPEN + JmlAsJava.respell(text, line) + CLOSE;
        }
        if (LOOKS_LIKE_JML.matcher(text).lookingAt()) {
            throw new Refused(line, "this comment looks like JML but may not be checked; write /*@ ... @*/");
        }
        return " " + text.replaceAll("[^\n]", "");
    }

    private static CompilationUnit parseJava(String source, String complaint) {
        ParserConfiguration configuration = new ParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_17)
                .setAttributeComments(false);
        ParseResult<CompilationUnit> result = new JavaParser(configuration).parse(source);
        if (result.isSuccessful()) {
            return result.getResult().orElseThrow();
        }
        Problem problem = result.getProblem(0);
        int line = problem.getLocation()
                .flatMap(range -> range.getBegin().getRange())
                .map(range -> range.begin.line)
                .orElse(1);
        throw new Refused(line, complaint + " (" + problem.getMessage().replaceFirst("(?s), expected.*", "") + ")");
    }

    private static void markJml(CompilationUnit unit) {
        Set<JavaToken> inJml = Collections.newSetFromMap(new IdentityHashMap<>());
        boolean inside = false;
        for (JavaToken token : tokens(unit)) {
            inside = token.getText().equals(OPEN) || inside && !token.getText().equals(CLOSE);
            if (inside) {
                inJml.add(token);
            }
        }
        unit.walk(node -> node.getTokenRange()
                .filter(range -> inJml.contains(range.getBegin()))
                .ifPresent(range -> {
                    node.setData(IN_JML, true);
                    if (node instanceof Statement && !inJml.contains(range.getEnd())) {
                        throw new Refused(line(node), "a statement starts in JML and ends in Java");
                    }
                }));
    }

    private static List<JavaToken> tokens(CompilationUnit unit) {
        List<JavaToken> all = new ArrayList<>();
        Optional<JavaToken> token =
                unit.getTokenRange().map(range -> range.getBegin().findFirstToken());
        for (; token.isPresent(); token = token.get().getNextToken()) {
            all.add(token.get());
        }
        return all;
    }
}
