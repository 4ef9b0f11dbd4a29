package org.whowins.tools.user.source;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LongLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Op;
import org.whowins.core.smt.Term;

/** Reads expressions. */
final class Expressions {
    private static final Map<String, Op> ARITHMETIC = Map.of(
            "+",
            Op.ADD,
            "-",
            Op.SUBTRACT,
            "*",
            Op.MULTIPLY,
            "/",
            Op.DIVIDE,
            "%",
            Op.REMAINDER,
            "^",
            Op.XOR,
            "&",
            Op.BIT_AND,
            "|",
            Op.BIT_OR);

    private final ReadingState state;
    private final Function<NameExpr, Value> outerNames;
    private final Function<MethodCallExpr, Value> calls;

    /** @param outerNames reads a name that is no local variable */
    Expressions(ReadingState state, Function<NameExpr, Value> outerNames, Function<MethodCallExpr, Value> calls) {
        this.state = state;
        this.outerNames = outerNames;
        this.calls = calls;
    }

    Value value(Expression node) {
        if (node instanceof EnclosedExpr inner) {
            return value(inner.getInner());
        } else if (node instanceof IntegerLiteralExpr literal) {
            return new Value.Scalar(Term.of(literal.asNumber().longValue()));
        } else if (node instanceof LongLiteralExpr literal) {
            return new Value.Scalar(Term.of(literal.asNumber().longValue()), true);
        } else if (node instanceof BooleanLiteralExpr literal) {
            return new Value.Scalar(literal.getValue() ? Term.TRUE : Term.FALSE);
        } else if (node instanceof NameExpr name) {
            return state.variables.containsKey(name.getNameAsString())
                    ? state.variables.get(name.getNameAsString()).value
                    : outerNames.apply(name);
        } else if (node instanceof BinaryExpr binary) {
            return binary(binary);
        } else if (node instanceof UnaryExpr unary) {
            return unary(unary);
        } else if (node instanceof ConditionalExpr choice) {

            return conditional(choice);
        } else if (node instanceof MethodCallExpr call) {
            return calls.apply(call);
        } else if (node instanceof AssignExpr assignment) {
            Value right = value(assignment.getValue());
            return assign(
                    assignment.getTarget(),
                    assignment
                            .getOperator()
                            .toBinaryOperator()
                            .<Value>map(sign -> operation(
                                    node,
                                    sign.asString(),
                                    scalar(assignment.getTarget()),
                                    as(Value.Scalar.class, right, node)))
                            .orElse(right));
        } else if (node instanceof CastExpr cast && cast.getType().asString().matches("int|long")) {
            return state.number(
                    term(cast.getExpression()), cast.getType().asString().equals("long"));
        }
        return compound(node);
    }

    private Value conditional(ConditionalExpr node) {
        Term test = term(node.getCondition());
        Value then = state.under(test, () -> value(node.getThenExpr()));
        Value otherwise = state.under(test.not(), () -> value(node.getElseExpr()));
        return test.isConstant() && !(then instanceof Value.Scalar)
                ? (test == Term.TRUE ? then : otherwise)
                : merged(node, test, then, otherwise);
    }

    private Value compound(Expression node) {
        if (node instanceof ArrayAccessExpr access) {
            return element(access);
        } else if (node instanceof FieldAccessExpr field
                && field.getNameAsString().equals("length")) {
            return new Value.Scalar(Term.of(
                    value(field.getScope()) instanceof Value.Table table
                            ? table.rows().size()
                            : cells(field.getScope()).terms.length));
        } else if (node.toString().matches("Integer\\.M(AX|IN)_VALUE")) {
            return new Value.Scalar(Term.of(node.toString().contains("MAX") ? Integer.MAX_VALUE : Integer.MIN_VALUE));
        } else if (node instanceof ArrayInitializerExpr list) {
            List<Value> values = list.getValues().stream().map(this::value).toList();
            return values.stream().allMatch(Value.Scalar.class::isInstance)
                    ? array(values.stream()
                            .map(one -> as(Value.Scalar.class, one, node).term())
                            .toList())
                    : new Value.Table(values);
        } else if (node instanceof ArrayCreationExpr made
                && made.getElementType().asString().equals("int")
                && (made.getLevels().size() == 1 || made.getInitializer().isPresent())) {
            return made.getInitializer()
                    .map(this::value)
                    .orElseGet(() -> array(Collections.nCopies(
                            length(made.getLevels().get(0).getDimension().orElseThrow()), Term.ZERO)));
        } else if (node instanceof ObjectCreationExpr made
                && made.getType().getNameAsString().matches("(Array|Linked)List")
                && made.getAnonymousClassBody().isEmpty()) {
            return new Value.Moves(new ArrayList<>(
                    made.getArguments().isNonEmpty() && value(made.getArgument(0)) instanceof Value.Moves copied
                            ? copied.moves()
                            : List.of()));
        }
        throw state.unread(node, "");
    }

    private Value element(ArrayAccessExpr access) {
        Value array = value(access.getName());
        if (array instanceof Value.Table table
                && length(access.getIndex()) < table.rows().size()) {
            return table.rows().get(length(access.getIndex()));
        }
        Term[] cells = as(Value.Cells.class, array, access).terms;
        Term index = term(access.getIndex());
        state.faultIf(index.within(0, cells.length - 1).not());
        Term found = cells.length == 0 ? Term.ZERO : cells[0];
        for (int at = 1; at < cells.length; at++) {
            found = index.is(Term.of(at)).choose(cells[at], found);
        }
        return new Value.Scalar(found);
    }

    private Value unary(UnaryExpr node) {
        Value.Scalar one = scalar(node.getExpression());
        return switch (node.getOperator()) {
            case PLUS -> one;
            case MINUS -> state.number(Term.ZERO.minus(one.term()), one.isLong());
            case BITWISE_COMPLEMENT -> new Value.Scalar(Term.of(-1).minus(one.term()), one.isLong());
            case LOGICAL_COMPLEMENT -> new Value.Scalar(one.term().not());
            default -> {
                Value after = assign(
                        node.getExpression(),
                        operation(node, node.getOperator().asString().substring(1), one, new Value.Scalar(Term.of(1))));
                yield node.isPrefix() ? after : one;
            }
        };
    }

    private Value binary(BinaryExpr node) {
        String sign = node.getOperator().asString();
        Value.Scalar left = scalar(node.getLeft());
        if (!sign.equals("&&") && !sign.equals("||")) {
            return operation(node, sign, left, scalar(node.getRight()));
        }
        Term goesOn = sign.equals("&&") ? left.term() : left.term().not();
        return goesOn == Term.FALSE
                ? left
                : new Value.Scalar(left.term()
                        .apply(sign.equals("&&") ? Op.AND : Op.OR, state.under(goesOn, () -> term(node.getRight()))));
    }

    Value.Scalar operation(Node node, String sign, Value.Scalar left, Value.Scalar right) {
        Term a = left.term();
        Term b = right.term();
        Term test =
                switch (a.isTruth() && sign.length() == 1 ? sign + sign : sign) {
                    case "==" -> a.is(b);
                    case "!=", "^^" -> a.is(b).not();
                    case "<" -> a.below(b);
                    case ">" -> b.below(a);
                    case "<=" -> a.atMost(b);
                    case ">=" -> b.atMost(a);
                    case "&&" -> a.and(b);
                    case "||" -> a.or(b);
                    default -> null;
                };
        if (test != null) {
            return new Value.Scalar(test);
        }
        if (ARITHMETIC.containsKey(sign)) {
            return arithmetic(ARITHMETIC.get(sign), a, b, left.isLong() || right.isLong());
        }
        if (sign.equals(">>>") || b.within(0, 30) != Term.TRUE) {
            throw state.unread(node, "a shift must be << or >>, by a constant up to 30");
        }
        return state.number(
                a.apply(sign.equals("<<") ? Op.MULTIPLY : Op.FLOOR_DIVIDE, Term.of(1L << b.at(null))), left.isLong());
    }

    private Value.Scalar arithmetic(Op op, Term a, Term b, boolean isLong) {
        if (op == Op.BIT_AND && b.isConstant() && Long.bitCount(b.at(null) + 1) == 1) {
            return new Value.Scalar(a.apply(Op.MODULO, b.plus(Term.of(1))), isLong);
        }
        if (op == Op.DIVIDE || op == Op.REMAINDER) {
            state.faultIf(b.is(Term.ZERO));
        }
        return op.isBitwise() || op == Op.REMAINDER
                ? new Value.Scalar(a.apply(op, b), isLong)
                : state.number(a.apply(op, b), isLong);
    }

    private Value assign(Expression target, Value value) {
        if (target instanceof ArrayAccessExpr access
                && access.getIndex().findAll(UnaryExpr.class).stream()
                        .noneMatch(step -> step.getOperator().asString().length() > 1)) {
            write(
                    access,
                    cells(access.getName()),
                    term(access.getIndex()),
                    as(Value.Scalar.class, value, target).term());
            return value;
        }
        ReadingState.Variable variable = state.variables.get(target.toString());
        if (variable != null && variable.value instanceof Value.Scalar before && value instanceof Value.Scalar after) {
            variable.value = new Value.Scalar(
                    state.written(
                            target,
                            variable.birth,
                            before.term(),
                            state.number(after.term(), before.isLong()).term()),
                    before.isLong());
        } else if (variable != null && variable.birth.equals(state.birth())) {
            variable.value = value;
        } else {
            throw state.unread(
                    target.getParentNode().orElse(target),
                    "it writes to a field, or replaces an array or a list under a condition");
        }
        return variable.value;
    }

    void write(Node node, Value.Cells array, Term index, Term value) {
        if (array.frozen) {
            throw state.unread(node, "it changes an array that is a move already, or that is shared");
        }
        state.faultIf(index.within(0, array.terms.length - 1).not());
        for (int at = 0; at < array.terms.length; at++) {
            array.terms[at] = state.written(
                    node, array.birth, array.terms[at], index.is(Term.of(at)).choose(value, array.terms[at]));
        }
    }

    /** One value where the test holds, and another where it does not. */
    Value merged(Node node, Term test, Value then, Value otherwise) {
        if (then instanceof Value.Scalar a && otherwise instanceof Value.Scalar b) {
            return new Value.Scalar(test.choose(a.term(), b.term()), a.isLong() || b.isLong());
        }
        if (then instanceof Value.Moves a && otherwise instanceof Value.Moves b) {
            return new Value.Moves(
                    Stream.concat(guarded(a, test), guarded(b, test.not())).toList());
        }
        if (then instanceof Value.Cells a && otherwise instanceof Value.Cells b && a.terms.length == b.terms.length) {
            Value.Cells either = array(IntStream.range(0, a.terms.length)
                    .mapToObj(at -> test.choose(a.terms[at], b.terms[at]))
                    .toList());
            Stream.of(a, b, either).forEach(array -> array.frozen = true);
            return either;
        }
        throw state.unread(node, "the length of an array must not depend on the position's numbers");
    }

    private static Stream<Move> guarded(Value.Moves list, Term test) {
        return list.moves().stream()
                .map(move -> new Move(move.place(), move.first(), test.and(move.guard()), move.next()));
    }

    Value.Cells array(List<Term> terms) {
        return new Value.Cells(terms, state.birth());
    }

    Value.Scalar scalar(Expression node) {
        return as(Value.Scalar.class, value(node), node);
    }

    Term term(Expression node) {
        return scalar(node).term();
    }

    Value.Cells cells(Expression node) {
        return as(Value.Cells.class, value(node), node);
    }

    /** A small number that the length of the position settles. */
    int length(Expression node) {
        Term term = term(node);
        if (term.within(0, 1000) != Term.TRUE) {
            throw state.unread(node, "it must be a constant from 0 to 1000, given the length of the position");
        }
        return (int) term.at(null);
    }

    <V extends Value> V as(Class<V> kind, Value value, Node node) {
        if (!kind.isInstance(value)) {
            throw state.unread(node, "");
        }
        return kind.cast(value);
    }
}
