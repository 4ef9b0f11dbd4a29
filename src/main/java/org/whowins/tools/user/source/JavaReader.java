package org.whowins.tools.user.source;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.whowins.core.model.Features;
import org.whowins.core.model.Undecided;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Term;

/** Reads a game's file, or a rule. Each method throws {@link Undecided} with what it could not read. */
public final class JavaReader {
    private static final int MOST_CALLS = 12;

    /**
     * A rule on the positions of one length.
     *
     * @param fault where Java would overflow or throw
     */
    public record RuleFormula(Term holds, Term fault) {}

    private final ReadingState state;
    private final Expressions read;
    private final Library library;
    private final TypeDeclaration<?> type;
    private final Map<String, Supplier<Value>> outerNames = new HashMap<>();
    private int calls;

    private JavaReader(ReadingState state, TypeDeclaration<?> type) {
        this.state = state;
        this.type = type;
        read = new Expressions(
                state,
                name -> outerNames
                        .getOrDefault(name.getNameAsString(), () -> {
                            throw state.unread(name, "it is no local variable, and no final field with a constant");
                        })
                        .get(),
                this::call);
        library = new Library(state, read);
    }

    /** @param name the simple name of the game's class */
    public static IntFunction<GameFormula> game(String file, String text, String name) {
        return length -> {
            CompilationUnit unit = parsed(file, parser().parse(text));
            ClassOrInterfaceDeclaration type = unit.findFirst(
                            ClassOrInterfaceDeclaration.class,
                            found -> found.getNameAsString().equals(name))
                    .filter(found -> found.getExtendedTypes().isEmpty()
                            && found.getImplementedTypes().size() == 1
                            && found.getConstructors().isEmpty()
                            && found.findFirst(InitializerDeclaration.class).isEmpty())
                    .orElseThrow(
                            () -> new Undecided(
                                    Undecided.Reason.UNREADABLE,
                                    file
                                            + ": the prover reads a class that implements only NumberGame, with no superclass, constructor or initializer"));
            return new JavaReader(new ReadingState(file, false), type).formula(length);
        };
    }

    /** @param definitions for each name that the rule may use, its type and its value as Java, from the array {@code $w} */
    public static RuleFormula rule(
            String role, String text, Features<?> features, Function<String, String> definitions, int length) {
        JavaReader reader = new JavaReader(new ReadingState(role, true), null);
        Value.Cells row = reader.read.array(Term.position(length));
        row.frozen = true;
        reader.outerNames.put("$w", () -> row);
        for (Features.Name name : features.names()) {
            reader.outerNames.put(name.name(), () -> {
                Value value = reader.outside(parsed(role, parser().parseExpression(definitions.apply(name.name()))));
                return value instanceof Value.Scalar number
                        ? reader.state.number(number.term(), name.type() == long.class)
                        : value;
            });
        }
        Term holds = reader.read.term(parsed(role, parser().parseExpression(text)));
        return new RuleFormula(holds, Term.any(reader.state.faults.stream()));
    }

    private static JavaParser parser() {
        return new JavaParser(new ParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.RAW)
                .setAttributeComments(false)
                .setPreprocessUnicodeEscapes(true));
    }

    private static <N> N parsed(String source, ParseResult<N> result) {
        return result.getResult()
                .filter(any -> result.isSuccessful())
                .orElseThrow(() -> new Undecided(
                        Undecided.Reason.UNREADABLE,
                        source + ": the prover cannot read it: "
                                + result.getProblem(0)
                                        .getVerboseMessage()
                                        .lines()
                                        .findFirst()
                                        .orElse("")));
    }

    private GameFormula formula(int length) {
        for (FieldDeclaration field : type.getFields()) {
            for (VariableDeclarator variable : field.isFinal() ? field.getVariables() : List.<VariableDeclarator>of()) {
                variable.getInitializer()
                        .ifPresent(value -> outerNames.put(
                                variable.getNameAsString(),
                                () -> frozen(new Statements(state, read)
                                        .typed(variable, variable.getTypeAsString(), outside(value)))));
            }
        }
        for (MethodDeclaration start : type.getMethodsByName("start")) {
            throw state.unread(start.getName(), "a rule says nothing of the state that it adds");
        }
        List<Move> moves =
                read.as(Value.Moves.class, ofPosition("moves", length).orElse(null), type.getName()).moves().stream()
                        .filter(move -> move.guard() != Term.FALSE)
                        .toList();
        Term stuck = ofPosition("winsWhenStuck", length)
                .map(value -> read.as(Value.Scalar.class, value, type).term())
                .orElse(Term.FALSE);
        Term fault = Term.any(state.faults.stream());
        return new GameFormula(moves, stuck, narrowing(length), fault);
    }

    private static Value frozen(Value constant) {
        if (constant instanceof Value.Cells array) {
            array.frozen = true;
        } else if (constant instanceof Value.Table table) {
            table.rows().forEach(JavaReader::frozen);
        }
        return constant instanceof Value.Moves ? null : constant;
    }

    private Optional<Value> ofPosition(String method, int length) {
        return type.getMethodsBySignature(method, "int[]").stream()
                .findFirst()
                .map(found -> run(found, List.of(read.array(Term.position(length)))));
    }

    /** The conditions in a {@code positions()} that only returns. Without them the theorem is about more positions, and still true. */
    private Term narrowing(int length) {
        Term all = Term.TRUE;
        List<Statement> body = type.getMethodsByName("positions").stream()
                .flatMap(method -> method.getBody().stream())
                .flatMap(block -> block.getStatements().stream())
                .toList();
        Expression chain = body.size() == 1 && body.get(0) instanceof ReturnStmt exit
                ? exit.getExpression().orElse(null)
                : null;
        while (chain instanceof MethodCallExpr call && call.getNameAsString().equals("where")) {
            if (call.getArgument(0) instanceof LambdaExpr lambda
                    && lambda.getExpressionBody().isPresent()) {
                state.declare(lambda.getParameter(0).getNameAsString(), read.array(Term.position(length)));
                all = all.and(read.term(lambda.getExpressionBody().orElseThrow()));
            }
            chain = call.getScope().orElse(null);
        }
        return all;
    }

    private Value outside(Expression expression) {
        Map<String, ReadingState.Variable> local = state.variables;
        state.variables = new HashMap<>();
        Value value = read.value(expression);
        state.variables = local;
        return value;
    }

    private Value call(MethodCallExpr call) {
        boolean own = type != null
                && call.getScope()
                        .map(scope -> List.of("this", type.getNameAsString()).contains(scope.toString()))
                        .orElse(true);
        List<MethodDeclaration> named = own
                ? type.getMethodsByName(call.getNameAsString()).stream()
                        .filter(method -> method.getParameters().size()
                                == call.getArguments().size())
                        .toList()
                : List.of();
        if (named.size() > 1 || calls == MOST_CALLS) {
            throw state.unread(call, "it is overloaded, or recurses");
        }
        return named.isEmpty()
                ? library.call(call)
                : run(
                        named.get(0),
                        call.getArguments().stream().map(read::value).toList());
    }

    private Value run(MethodDeclaration method, List<Value> arguments) {
        Map<String, ReadingState.Variable> outer = state.variables;
        state.variables = new HashMap<>();
        Statements body = new Statements(state, read);
        for (int index = 0; index < arguments.size(); index++) {
            Parameter parameter = method.getParameter(index);
            state.declare(
                    parameter.getNameAsString(),
                    body.typed(
                            parameter,
                            parameter.getTypeAsString() + (parameter.isVarArgs() ? "..." : ""),
                            arguments.get(index)));
        }
        calls++;
        Value result = body.call(method.getBody().orElseThrow(() -> state.unread(method, "")));
        calls--;
        state.variables = outer;
        return result == null ? null : body.typed(method.getName(), method.getTypeAsString(), result);
    }
}
