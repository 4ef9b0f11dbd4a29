package org.whowins.tools.user.source;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Op;
import org.whowins.core.smt.Term;

/** Reads calls of the JDK's methods on numbers, arrays, lists of moves and streams. */
final class Library {
    private final ReadingState state;
    private final Expressions read;

    Library(ReadingState state, Expressions read) {
        this.state = state;
        this.read = read;
    }

    Value call(MethodCallExpr call) {
        String owner = call.getScope()
                .map(scope -> scope.toString().replaceFirst("^java\\.(util|lang)\\.(stream\\.)?", ""))
                .orElse("NumberGame");
        String name = call.getNameAsString();
        if (owner.matches("Math|Integer|Long")) {
            return numeric(
                    call, name, call.getArguments().stream().map(read::scalar).toList());
        }
        if (owner.matches("Arrays|IntStream|List|Set|Collections|System|NumberGame")) {
            return made(call, owner + "." + name);
        }
        Value receiver = read.value(call.getScope().orElseThrow());
        if (receiver instanceof Value.Elements stream) {
            return stream(call, stream);
        } else if (receiver instanceof Value.Cells array && name.equals("clone")) {
            return read.array(array.list());
        } else if (receiver instanceof Value.Scalar && name.matches("getAs(Int|Long)|orElse(Throw)?")) {
            return receiver;
        } else if (receiver instanceof Value.Moves list
                && list.moves() instanceof ArrayList
                && name.matches("add|addAll")
                && call.getArguments().size() == 1) {
            Value more = read.value(call.getArgument(0));
            for (Move move :
                    more instanceof Value.Moves others ? List.copyOf(others.moves()) : List.of(move(call, more))) {
                list.moves()
                        .add(new Move(
                                move.place(),
                                move.first().size() > state.parameters.size()
                                        ? move.first()
                                        : List.copyOf(state.parameters),
                                state.live.and(move.guard()),
                                move.next()));
            }
            state.added++;
            return new Value.Scalar(Term.TRUE);
        }
        throw state.unread(call, "");
    }

    private Move move(Node node, Value value) {
        Value.Cells array = read.as(Value.Cells.class, value, node);
        array.frozen = true;
        return new Move(state.place(node), List.copyOf(state.parameters), Term.TRUE, array.list());
    }

    private Value.Scalar numeric(Node call, String name, List<Value.Scalar> given) {
        Op op = Map.of("min", Op.MIN, "max", Op.MAX, "abs", Op.MAX, "floorMod", Op.MODULO, "floorDiv", Op.FLOOR_DIVIDE)
                .get(name);
        if (op == null) {
            throw state.unread(call, "");
        }
        Term second = name.equals("abs")
                ? Term.ZERO.minus(given.get(0).term())
                : given.get(1).term();
        if (name.startsWith("floor")) {
            state.faultIf(second.atMost(Term.ZERO));
        }
        return state.number(
                given.get(0).term().apply(op, second),
                op == Op.MODULO ? given.get(1).isLong() : given.stream().anyMatch(Value.Scalar::isLong));
    }

    private Value made(MethodCallExpr call, String method) {
        List<Expression> given = call.getArguments();
        return switch (method + "/"
                + (method.matches(".*\\.(of|asList|singletonList|emptyList)") ? "any" : given.size())) {
            case "Arrays.stream/1" ->
                new Value.Elements(read.cells(given.get(0)).list());
            case "Arrays.copyOf/2" -> slice(read.cells(given.get(0)), 0, read.length(given.get(1)));
            case "Arrays.copyOfRange/3" ->
                slice(read.cells(given.get(0)), read.length(given.get(1)), read.length(given.get(2)));
            case "IntStream.range/2", "IntStream.rangeClosed/2" ->
                new Value.Elements(IntStream.range(
                                read.length(given.get(0)),
                                read.length(given.get(1)) + (method.endsWith("Closed") ? 1 : 0))
                        .mapToObj(Term::of)
                        .toList());
            case "NumberGame.with/3" -> {
                Value.Cells copy = read.array(read.cells(given.get(0)).list());
                read.write(call, copy, read.term(given.get(1)), read.term(given.get(2)));
                yield copy;
            }
            case "Arrays.sort/1" ->
                copy(call, Term.sorted(read.cells(given.get(0)).list()), read.cells(given.get(0)), 0);
            case "System.arraycopy/5" ->
                copy(
                        call,
                        slice(
                                        read.cells(given.get(0)),
                                        read.length(given.get(1)),
                                        read.length(given.get(1)) + read.length(given.get(4)))
                                .list(),
                        read.cells(given.get(2)),
                        read.length(given.get(3)));
            case "IntStream.of/any",
                    "Set.of/any",
                    "List.of/any",
                    "Arrays.asList/any",
                    "Collections.singletonList/any",
                    "Collections.emptyList/any" -> collection(call, method.startsWith("IntStream"));
            default -> throw state.unread(call, "");
        };
    }

    private Value collection(MethodCallExpr call, boolean ofNumbers) {
        List<Value> values = call.getArguments().stream().map(read::value).toList();
        if (values.stream().allMatch(Value.Cells.class::isInstance) && !(ofNumbers && values.size() != 1)) {
            return ofNumbers
                    ? new Value.Elements(
                            read.as(Value.Cells.class, values.get(0), call).list())
                    : new Value.Moves(
                            values.stream().map(value -> move(call, value)).toList());
        }
        List<Value.Scalar> numbers = values.stream()
                .map(value -> read.as(Value.Scalar.class, value, call))
                .toList();
        if (!ofNumbers
                && numbers.stream()
                        .anyMatch(number -> number.isLong() || !number.term().isConstant())) {
            throw state.unread(call, "a collection must hold constants of type int");
        }
        return new Value.Elements(numbers.stream().map(Value.Scalar::term).toList());
    }

    private Value.Cells slice(Value.Cells array, int from, int to) {
        state.faultIf(from > to || from > array.terms.length ? Term.TRUE : Term.FALSE);
        return read.array(IntStream.range(from, to)
                .mapToObj(at -> at < array.terms.length ? array.terms[at] : Term.ZERO)
                .toList());
    }

    private Value copy(Node node, List<Term> terms, Value.Cells into, int from) {
        IntStream.range(0, terms.size()).forEach(at -> read.write(node, into, Term.of(from + at), terms.get(at)));
        return into;
    }

    private Value stream(MethodCallExpr call, Value.Elements all) {
        List<Term> present = all.present();
        boolean whole = present.stream().allMatch(one -> one == Term.TRUE)
                && (!present.isEmpty() || !call.getNameAsString().matches("min|max"));
        String name = call.getNameAsString();
        return switch (name) {
            case "asLongStream" -> new Value.Elements(present, all.terms(), true);
            case "map", "mapToLong" ->
                new Value.Elements(present, each(call, all), all.isLong() || name.endsWith("Long"));
            case "filter" -> new Value.Elements(both(present, each(call, all)), all.terms(), all.isLong());
            case "takeWhile" -> {
                List<Term> stops =
                        both(present, each(call, all).stream().map(Term::not).toList());
                yield new Value.Elements(
                        both(
                                present,
                                IntStream.range(0, stops.size())
                                        .mapToObj(at -> Term.any(stops.stream().limit(at + 1))
                                                .not())
                                        .toList()),
                        all.terms(),
                        all.isLong());
            }
            case "anyMatch" -> new Value.Scalar(Term.any(both(present, each(call, all)).stream()));
            case "noneMatch" ->
                new Value.Scalar(
                        Term.any(both(present, each(call, all)).stream()).not());
            case "allMatch" ->
                new Value.Scalar(Term.any(both(
                                present, each(call, all).stream().map(Term::not).toList())
                                .stream())
                        .not());
            case "count" ->
                new Value.Scalar(Term.sum(present.stream().map(one -> one.choose(Term.of(1), Term.ZERO))), true);
            case "sum" ->
                state.number(
                        Term.sum(IntStream.range(0, present.size())
                                .mapToObj(
                                        at -> present.get(at).choose(all.terms().get(at), Term.ZERO))),
                        all.isLong());
            case "reduce" -> reduced(call, all);
            default -> whole ? ofWhole(call, all) : read.as(Value.Scalar.class, all, call);
        };
    }

    private Value ofWhole(MethodCallExpr call, Value.Elements all) {
        String name = call.getNameAsString();
        if (name.equals("contains") && !read.scalar(call.getArgument(0)).isLong()) {
            Term sought = read.term(call.getArgument(0));
            return new Value.Scalar(Term.any(all.terms().stream().map(sought::is)));
        }
        return switch (name) {
            case "min", "max" ->
                new Value.Scalar(
                        all.terms().stream()
                                .reduce((a, b) -> a.apply(name.equals("min") ? Op.MIN : Op.MAX, b))
                                .orElseThrow(),
                        all.isLong());
            case "sorted" -> new Value.Elements(all.present(), Term.sorted(all.terms()), all.isLong());
            case "toArray" -> all.isLong() ? read.as(Value.Cells.class, all, call) : read.array(all.terms());
            default -> throw state.unread(call, "");
        };
    }

    private Value reduced(MethodCallExpr call, Value.Elements all) {
        Term result = read.term(call.getArgument(0));
        for (int at = 0; at < all.terms().size(); at++) {
            result = all.present()
                    .get(at)
                    .choose(
                            applied(
                                    call.getArgument(1),
                                    all,
                                    at,
                                    List.of(result, all.terms().get(at))),
                            result);
        }
        return new Value.Scalar(result, all.isLong());
    }

    private List<Term> each(MethodCallExpr call, Value.Elements all) {
        return IntStream.range(0, all.terms().size())
                .mapToObj(at -> applied(
                        call.getArgument(0), all, at, List.of(all.terms().get(at))))
                .toList();
    }

    private Term applied(Expression function, Value.Elements all, int at, List<Term> arguments) {
        if (function instanceof MethodReferenceExpr named
                && named.getScope().toString().matches("Math|Integer")) {
            List<Value.Scalar> given = arguments.stream()
                    .map(term -> new Value.Scalar(term, all.isLong()))
                    .toList();
            return state.under(all.present().get(at), () -> numeric(function, named.getIdentifier(), given))
                    .term();
        }
        if (!(function instanceof LambdaExpr lambda)
                || lambda.getExpressionBody().isEmpty()
                || lambda.findFirst(AssignExpr.class).isPresent()) {
            throw state.unread(function, "a function must be a lambda of one expression");
        }
        Map<String, ReadingState.Variable> outer = state.variables;
        state.variables = new HashMap<>(outer);
        IntStream.range(0, arguments.size())
                .forEach(index -> state.declare(
                        lambda.getParameter(index).getNameAsString(),
                        new Value.Scalar(arguments.get(index), all.isLong())));
        Term result = state.under(
                all.present().get(at),
                () -> read.term(lambda.getExpressionBody().orElseThrow()));
        state.variables = outer;
        return result;
    }

    private static List<Term> both(List<Term> one, List<Term> other) {
        return IntStream.range(0, one.size())
                .mapToObj(at -> one.get(at).and(other.get(at)))
                .toList();
    }
}
