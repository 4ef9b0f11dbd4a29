package org.whowins.verify.jml.guard;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.whowins.verify.jml.source.Loop;
import org.whowins.verify.jml.source.ProvedClass;
import org.whowins.verify.jml.source.ProvedCode;
import org.whowins.verify.jml.source.ProvedMethod;

/** Checks one loop's {@code loop_assigns} against all that the loop and its callees can write. */
final class LoopFrames {
    static final Guard GUARD = new Guard(
            "loop-frames",
            "loop_assigns is believed, never checked. Without it, a callee's writes are missed.",
            "Every loop has one, and it names all that the loop assigns and all that its callees may assign.",
            LoopFrames::inspect);

    private record Write(Node where, Location location) {}

    private final ProvedCode code;
    private final Loop loop;
    private final BiConsumer<Node, String> refuse;
    private final List<Write> writes = new ArrayList<>();

    private LoopFrames(ProvedCode code, Loop loop, BiConsumer<Node, String> refuse) {
        this.code = code;
        this.loop = loop;
        this.refuse = refuse;
    }

    private static void inspect(ProvedCode code, ProvedClass owner, BiConsumer<Node, String> refuse) {
        for (Loop loop : Loop.allIn(owner.unit())) {
            if (loop.clause("loop_assigns").isEmpty()) {
                refuse.accept(loop.statement(), "this loop has no loop_assigns clause");
            } else {
                new LoopFrames(code, loop, refuse).compare();
            }
        }
    }

    private void compare() {
        for (Node part : loop.repeated()) {
            Assignments.targetsIn(part).forEach(target -> add(target, Location.of(code, target)));
            ProvedCode.callsIn(part).forEach(call -> code.callee(call).ifPresent(callee -> addFrame(call, callee)));
        }
        // a[i] and a[i .. j] would need arithmetic to check, so they cover nothing.
        Set<String> listed = loop.clause("loop_assigns").stream()
                .filter(item -> !(item instanceof ArrayAccessExpr element)
                        || element.getIndex().toString().equals("$every"))
                .flatMap(item -> Location.of(code, item).stream())
                .map(Location::toString)
                .collect(Collectors.toSet());
        for (Write write : writes) {
            Location location = write.location();
            Optional<Node> ownVariable = location.variable().filter(loop::owns);
            if (writes.stream().anyMatch(other -> other.location().redirects(location))) {
                refuse.accept(write.where(), "the loop writes " + location + " and also changes what that refers to");
            } else if (ownVariable.isPresent()) {
                if (location.path().size() > 1 && !Assignments.startsAsNewArray(ownVariable.get())) {
                    refuse.accept(
                            write.where(), "loop_assigns cannot name " + location + ", which is local to the loop");
                }
            } else if (!listed.contains(location.toString())) {
                refuse.accept(write.where(), "the loop writes " + location + ", which its loop_assigns does not name");
            }
        }
    }

    private void addFrame(Node call, ProvedMethod callee) {
        if (callee.frame().isEmpty()) {
            refuse.accept(
                    call, callee + " is called in a loop, so it must be pure or list what it assigns in every case");
            return;
        }
        for (Expression item : callee.frame().get()) {
            Optional<Location> inCallee = Location.of(code, item);
            boolean ofNewObject = callee.name().equals(ProvedMethod.CONSTRUCTOR)
                    && inCallee.filter(location -> location.variable().isEmpty())
                            .isPresent();
            if (!ofNewObject) {
                add(
                        call,
                        inCallee.flatMap(location -> start(call, callee, location)
                                .filter(Location::isReference)
                                .map(start -> start.then(location.path()
                                        .subList(1, location.path().size())))));
            }
        }
    }

    /** What the first name of a callee's location stands for at this call. */
    private Optional<Location> start(Node call, ProvedMethod callee, Location inCallee) {
        if (inCallee.variable().isEmpty()) {
            Optional<Expression> receiver = ((MethodCallExpr) call).getScope();
            return receiver.isPresent() ? Location.of(code, receiver.get()) : Optional.of(Location.THIS);
        }
        List<Parameter> parameters = callee.declaration().getParameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i) == inCallee.variable().get()) {
                return Location.of(code, ((NodeWithArguments<?>) call).getArgument(i));
            }
        }
        return Optional.empty();
    }

    private void add(Node where, Optional<Location> location) {
        location.ifPresentOrElse(
                known -> writes.add(new Write(where, known)),
                () -> refuse.accept(where, "cannot tell what the loop writes here; give the array or object a name"));
    }
}
