package org.whowins.verify.jml.source;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Name;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.stmt.BlockStmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The one class of a proved source file, with its JML. */
public final class ProvedClass {
    private final String file;
    private final List<String> lines;
    private final CompilationUnit unit;
    private final Set<String> words = new HashSet<>();
    private final List<ProvedMethod> methods = new ArrayList<>();

    /** @throws Refused if the text cannot be read, or is not exactly one class named after its file */
    public ProvedClass(String file, String text) {
        this.file = file;
        this.lines = text.lines().map(String::strip).toList();
        this.unit = AnnotatedJava.parse(text);
        unit.walk(SimpleName.class, name -> words.add(name.getIdentifier()));
        unit.walk(Name.class, name -> words.add(name.getIdentifier()));
        if (unit.getTypes().size() != 1 || !file.endsWith(qualifiedName().replace('.', '/') + ".java")) {
            throw new Refused(1, "a proved file holds exactly one class, and lies where its name says");
        }
        for (BodyDeclaration<?> member : declaration().getMembers()) {
            member.ifMethodDeclaration(method -> methods.add(new ProvedMethod(this, method)));
            member.ifConstructorDeclaration(constructor -> methods.add(new ProvedMethod(this, constructor)));
        }
    }

    public String file() {
        return file;
    }

    public CompilationUnit unit() {
        return unit;
    }

    public TypeDeclaration<?> declaration() {
        return unit.getType(0);
    }

    public String name() {
        return declaration().getNameAsString();
    }

    public String qualifiedName() {
        return declaration().getFullyQualifiedName().orElseThrow();
    }

    /** The name after {@code extends}. */
    public Optional<String> superclass() {
        return declaration()
                .toClassOrInterfaceDeclaration()
                .flatMap(plain -> plain.getExtendedTypes().getFirst())
                .map(type -> type.getNameWithScope());
    }

    public boolean hasInvariants() {
        return field("$invariant").isPresent();
    }

    public List<ProvedMethod> methods() {
        return List.copyOf(methods);
    }

    public Optional<ProvedMethod> method(String name, int arity) {
        String id = ProvedMethod.id(name(), name, arity);
        return methods.stream().filter(method -> method.id().equals(id)).findFirst();
    }

    /** Every identifier in the code and its JML. The classes that it uses are among them. */
    Set<String> words() {
        return words;
    }

    /**
     * The lines that say what is proved: under each method's id its contract, and under the class's name its fields and
     * invariants. Where a contract says only that the method returns true, the body is the statement.
     */
    public Map<String, List<String>> statements() {
        Map<String, List<String>> statements = new TreeMap<>();
        for (FieldDeclaration field : declaration().getFields()) {
            statements.computeIfAbsent(name(), none -> new ArrayList<>()).addAll(lines(field, lastLine(field)));
        }
        for (ProvedMethod method : methods) {
            Node whole = method.declaration();
            Optional<BlockStmt> proof = whole.findFirst(BlockStmt.class).filter(body -> !method.isTheorem());
            statements.put(
                    method.id(), lines(whole, proof.map(AnnotatedJava::line).orElse(lastLine(whole))));
        }
        return statements;
    }

    private List<String> lines(Node from, int lastLine) {
        return lines.subList(AnnotatedJava.line(from) - 1, lastLine);
    }

    private static int lastLine(Node node) {
        return node.getEnd().orElseThrow().line;
    }

    public Optional<VariableDeclarator> field(String name) {
        return declaration().getFields().stream()
                .flatMap(field -> field.getVariables().stream())
                .filter(variable -> variable.getNameAsString().equals(name))
                .findFirst();
    }
}
