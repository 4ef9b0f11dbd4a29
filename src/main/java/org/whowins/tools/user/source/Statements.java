package org.whowins.tools.user.source;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.EmptyStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.whowins.core.smt.Op;
import org.whowins.core.smt.Term;

/** Reads one call of a method: its declarations, conditions, loops and returns. */
final class Statements {
    private static final int MOST_ROUNDS = 40;

    private final ReadingState state;
    private final Expressions read;
    private Value result;

    /** The conditions under which the innermost loop has been left, and has gone on to its next round. */
    private Term broken = Term.FALSE;

    private Term continued = Term.FALSE;

    /** How many moves there were when a round of a loop over a parameter began; negative in any other loop. */
    private int addedBefore = -1;

    private final int depth;

    Statements(ReadingState state, Expressions read) {
        this.state = state;
        this.read = read;
        depth = state.parameters.size();
    }

    /** What the body returns; null if nothing. */
    Value call(Statement body) {
        Term before = state.live;
        run(body);
        state.live = before;
        return result;
    }

    private void run(Statement node) {
        if (state.live == Term.FALSE || node instanceof EmptyStmt) {
            return;
        }
        if (node instanceof BlockStmt block) {
            scoped(() -> block.getStatements().forEach(this::run));
        } else if (node instanceof ExpressionStmt simple) {
            evaluate(simple.getExpression());
        } else if (node instanceof IfStmt choice) {
            choose(choice);
        } else if (node instanceof ReturnStmt exit && depth == state.parameters.size()) {
            exit.getExpression()
                    .map(read::value)
                    .ifPresent(value -> result = result == null ? value : read.merged(exit, state.live, value, result));
            state.live = Term.FALSE;
        } else if (node instanceof ContinueStmt jump && jump.getLabel().isEmpty()) {
            continued = continued.or(state.live);
            state.live = Term.FALSE;
        } else if (node instanceof BreakStmt jump
                && jump.getLabel().isEmpty()
                && (addedBefore < 0 || addedBefore == state.added)) {
            broken = broken.or(state.live);
            state.live = Term.FALSE;
        } else if (node instanceof ForStmt loop) {
            loop(() -> counted(loop));
        } else if (node instanceof ForEachStmt loop) {
            loop(() -> forEach(loop));
        } else {
            throw state.unread(node, "");
        }
    }

    private void evaluate(Expression node) {
        if (!(node instanceof VariableDeclarationExpr declaration)) {
            read.value(node);
            return;
        }
        for (VariableDeclarator variable : declaration.getVariables()) {
            String type = variable.getTypeAsString();
            state.declare(
                    variable.getNameAsString(),
                    typed(
                            variable,
                            type,
                            variable.getInitializer()
                                    .map(read::value)
                                    .orElse(new Value.Scalar(type.equals("boolean") ? Term.FALSE : Term.ZERO))));
        }
    }

    /** A boxed number, a double and the like do not behave as whole numbers do. */
    Value typed(Node node, String type, Value value) {
        if (!type.matches("var|int|long|boolean|int(\\[])+|(Array)?List<int\\[]>|(List|Set)<Integer>")) {
            throw state.unread(node, "the type " + type + " is not read");
        }
        return type.equals("long") && value instanceof Value.Scalar number
                ? new Value.Scalar(number.term(), true)
                : value;
    }

    private void scoped(Runnable inner) {
        Map<String, ReadingState.Variable> outer = state.variables;
        state.variables = new HashMap<>(outer);
        inner.run();
        state.variables = outer;
    }

    private void choose(IfStmt node) {
        Term test = read.term(node.getCondition());
        Term before = state.live;
        Term yes = before.and(test);
        Term no = before.and(test.not());
        state.live = yes;
        run(node.getThenStmt());
        Term afterYes = state.live;
        state.live = no;
        node.getElseStmt().ifPresent(this::run);
        state.live = afterYes == yes && state.live == no ? before : afterYes.or(state.live);
    }

    private void loop(Runnable rounds) {
        Term outerBroken = broken;
        Term outerContinued = continued;
        int outerAdded = addedBefore;
        broken = Term.FALSE;
        addedBefore = -1;
        scoped(rounds);
        state.live = state.live.or(broken);
        broken = outerBroken;
        continued = outerContinued;
        addedBefore = outerAdded;
    }

    private void round(Statement body) {
        continued = Term.FALSE;
        run(body);
        state.live = state.live.or(continued);
    }

    private void forEach(ForEachStmt loop) {
        Value all = read.value(loop.getIterable());
        int size = all instanceof Value.Table table
                ? table.rows().size()
                : all instanceof Value.Elements list
                        ? list.terms().size()
                        : read.as(Value.Cells.class, all, loop).terms.length;
        for (int at = 0; at < size; at++) {
            Value one = all instanceof Value.Table table
                    ? table.rows().get(at)
                    : new Value.Scalar(
                            all instanceof Value.Elements list
                                    ? list.terms().get(at)
                                    : read.as(Value.Cells.class, all, loop).terms[at]);
            state.declare(
                    loop.getVariableDeclarator().getNameAsString(),
                    typed(loop, loop.getVariableDeclarator().getTypeAsString(), one));
            round(loop.getBody());
        }
    }

    /** A loop of the form {@code for (int k = a; test; k += step)}, whose body leaves {@code k} alone. */
    private void counted(ForStmt loop) {
        if (loop.getInitialization().size() != 1
                || !(loop.getInitialization().get(0) instanceof VariableDeclarationExpr declared)
                || declared.getVariables().size() != 1
                || loop.getUpdate().size() != 1
                || loop.getCompare().isEmpty()) {
            throw state.unread(loop, "a loop must declare one counter, test it and step it");
        }
        evaluate(declared);
        String name = declared.getVariable(0).getNameAsString();
        Matcher update = Pattern.compile(
                        "([-+])\\1NAME|NAME(?:([-+])\\2| ([-+])= .*)".replace("NAME", Pattern.quote(name)))
                .matcher(loop.getUpdate().get(0).toString());
        if (!update.matches()
                || loop.getUpdate()
                                .get(0)
                                .findAll(NameExpr.class, used -> used.toString().equals(name))
                                .size()
                        > 1) {
            throw state.unread(loop, "a counter must go up or down by a fixed step");
        }
        boolean up =
                Arrays.asList(update.group(1), update.group(2), update.group(3)).contains("+");
        Supplier<Term> step =
                () -> loop.getUpdate().get(0) instanceof AssignExpr by ? read.term(by.getValue()) : Term.of(1);
        Term start = read.term(new NameExpr(name));
        Counter counter = new Counter(loop, name, up, step);
        if (counter.endsSoon(start)) {
            for (Term value = start;
                    counter.test(value) != Term.FALSE && state.live != Term.FALSE;
                    value = counter.after(value)) {
                Term test = counter.test(value);
                broken = broken.or(state.live.and(test.not()));
                state.live = state.live.and(test);
                counter.run(value);
            }
        } else {
            overAParameter(counter, start, step.get());
        }
    }

    /** The body is read once, for any value. That is right if a value that passes the test follows one that does. */
    private void overAParameter(Counter counter, Term start, Term step) {
        int index = Term.FIRST_PARAMETER + state.parameters.size();
        if (index == Term.VARIABLES) {
            throw state.unread(counter.loop, "loops are nested too deeply");
        }
        Term value = Term.variable(index);
        Term before = state.live;
        Term gone = counter.up ? value.minus(start) : start.minus(value);
        Term onTheWay = before.and(Term.ZERO.atMost(gone))
                .and(
                        step.is(Term.of(1)) == Term.TRUE
                                ? Term.TRUE
                                : gone.apply(Op.MODULO, step).is(Term.ZERO));
        state.faultIf(step.atMost(Term.ZERO).and(counter.test(start)));
        state.parameters.add(start);
        state.live = onTheWay.and(Term.ZERO.below(step));
        Term test = counter.test(value);
        state.live = state.live.and(test);
        addedBefore = state.added;
        counter.run(value);
        state.parameters.remove(state.parameters.size() - 1);
        Term passes = test.and(broken.not());
        state.faults.add(onTheWay.and(Term.ZERO.below(gone))
                .and(passes)
                .and(passes.with(index, List.of(counter.up ? value.minus(step) : value.plus(step)))
                        .not()));

        broken = Term.FALSE;
        state.live = before;
    }

    private final class Counter {
        private final ForStmt loop;
        private final String name;
        private final boolean up;
        private final Supplier<Term> step;
        private int rounds;

        Counter(ForStmt loop, String name, boolean up, Supplier<Term> step) {
            this.loop = loop;
            this.name = name;
            this.up = up;
            this.step = step;
        }

        Term test(Term value) {
            state.declare(name, new Value.Scalar(value));
            return read.term(loop.getCompare().orElseThrow());
        }

        Term after(Term value) {
            return up ? value.plus(step.get()) : value.minus(step.get());
        }

        boolean endsSoon(Term start) {
            return state.under(
                    Term.FALSE,
                    () -> Stream.iterate(start, this::after)
                            .limit(MOST_ROUNDS + 1)
                            .anyMatch(value -> test(value) == Term.FALSE));
        }

        void run(Term value) {
            Value.Scalar held = new Value.Scalar(value);
            state.declare(name, held);
            ReadingState.Variable variable = state.variables.get(name);
            round(loop.getBody());
            if (variable.value != held || ++rounds > MOST_ROUNDS) {
                throw state.unread(loop, "its body changes its counter or its bound");
            }
        }
    }
}
