package org.whowins.verify.jml.source;

import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A method, constructor or model method of a proved class. Each has one verification condition. */
public final class ProvedMethod {
    /** A constructor's name here, which no method can have. */
    public static final String CONSTRUCTOR = "new";

    private static final Set<String> CLAUSES = Set.of("$requires", "$ensures", "$assignable", "$signals", "$old");

    private static final Pattern SIGNATURE = Pattern.compile("(?:\\w+\\.)*(\\w+)\\.(\\w+)\\((.*)\\)");

    private final ProvedClass owner;
    private final CallableDeclaration<?> declaration;

    ProvedMethod(ProvedClass owner, CallableDeclaration<?> declaration) {
        this.owner = owner;
        this.declaration = declaration;
    }

    /** Such as {@code SplaySequence.insert/2}. Overloads must differ in their number of parameters. */
    public static String id(String className, String name, int arity) {
        return className + "." + name + "/" + arity;
    }

    /** The id of the method that OpenJML calls {@code p.Sign.of(int)}; absent if the text is no such signature. */
    public static Optional<String> id(String signature) {
        Matcher parts = SIGNATURE.matcher(signature);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String name = parts.group(2).equals(parts.group(1)) ? CONSTRUCTOR : parts.group(2);
        return Optional.of(id(
                parts.group(1),
                name,
                parts.group(3).isEmpty() ? 0 : parts.group(3).split(",").length));
    }

    public String id() {
        return id(owner.name(), name(), declaration.getParameters().size());
    }

    public String name() {
        return declaration.isConstructorDeclaration() ? CONSTRUCTOR : declaration.getNameAsString();
    }

    public ProvedClass owner() {
        return owner;
    }

    public CallableDeclaration<?> declaration() {
        return declaration;
    }

    /** Whether it bears a JML modifier such as {@code pure}. */
    public boolean is(String modifier) {
        return declaration.isAnnotationPresent("$" + modifier);
    }

    /** Whether the contract has the clause {@code ensures \result}. */
    public boolean isTheorem() {
        return declaration.getAnnotations().stream()
                .anyMatch(clause -> clause.toString().replace(" ", "").equals("@$ensures({$result})"));
    }

    public List<SpecCase> cases() {
        List<SpecCase> cases = new ArrayList<>();
        boolean inCase = false;
        for (AnnotationExpr part : declaration.getAnnotations()) {
            String name = part.getNameAsString();
            if (name.endsWith("behavior")) {
                cases.add(new SpecCase(name.substring(1), Optional.empty()));
                inCase = true;
            } else if (name.equals("$also")) {
                inCase = false;
            } else if (CLAUSES.contains(name) && !inCase) {
                cases.add(new SpecCase("", Optional.empty()));
                inCase = true;
            }
            if (name.equals("$assignable")) {
                SpecCase open = cases.remove(cases.size() - 1);
                List<Expression> locations = new ArrayList<>(open.assignable().orElse(List.of()));
                locations.addAll(part.asSingleMemberAnnotationExpr()
                        .getMemberValue()
                        .asArrayInitializerExpr()
                        .getValues());
                locations.removeIf(location -> isWord(location, "$nothing"));
                cases.add(new SpecCase(open.behavior(), Optional.of(locations)));
            }
        }
        return cases;
    }

    /** Everything that a call may write, in the method's own terms; absent if the contract sets no bound. */
    public Optional<List<Expression>> frame() {
        List<SpecCase> cases = cases();
        if (!is("pure")
                && (cases.isEmpty()
                        || cases.stream().anyMatch(c -> c.assignable().isEmpty()))) {
            return Optional.empty();
        }
        List<Expression> locations = cases.stream()
                .flatMap(c -> c.assignable().orElse(List.of()).stream())
                .toList();
        return locations.stream().anyMatch(location -> isWord(location, "$everything"))
                ? Optional.empty()
                : Optional.of(locations);
    }

    private static boolean isWord(Expression location, String word) {
        return location.isNameExpr() && location.asNameExpr().getNameAsString().equals(word);
    }

    @Override
    public String toString() {
        return id();
    }
}
