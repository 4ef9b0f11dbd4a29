package org.whowins.tools.user.bytecode;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Unreadable;

/** One jump or switch. */
record Jumps(Log log, Code code, int pc) {
    List<State> from(State state) {
        List<Integer> targets = code.successors(pc);
        List<Truth> tests = tests(state, code.at(pc));
        return state.cases(tests, (one, side) -> {
            one.pc = targets.get(side);
            if (!tests.isEmpty() && Machine.isUsers(code)) {
                log.add(one, Event.Kind.BRANCH, code.address(pc) + " to " + one.pc, Truth.TRUE);
            }
        });
    }

    /** The condition for each target but the last. */
    private static List<Truth> tests(State state, AbstractInsnNode node) {
        if (node instanceof JumpInsnNode) {
            return node.getOpcode() == GOTO ? List.of() : List.of(test(state, node.getOpcode()));
        }
        Num key = state.pop(int.class).number();
        Stream<Integer> labels = node instanceof TableSwitchInsnNode table
                ? IntStream.rangeClosed(table.min, table.max).boxed()
                : ((LookupSwitchInsnNode) node).keys.stream();
        return labels.map(label -> key.is(Num.of(label))).toList();
    }

    private static Truth test(State state, int opcode) {
        if (opcode == IFNULL || opcode == IFNONNULL) {
            return Truth.of(state.pop() == Value.Nothing.NULL == (opcode == IFNULL));
        }
        if (opcode == IF_ACMPEQ || opcode == IF_ACMPNE) {
            return Truth.of(isSame(state.pop(), state.pop()) == (opcode == IF_ACMPEQ));
        }
        Num right = opcode <= IFLE ? Num.ZERO : state.pop(int.class).number();
        Num left = state.pop(int.class).number();
        return switch (opcode) {
            case IFEQ, IF_ICMPEQ -> left.is(right);
            case IFNE, IF_ICMPNE -> left.is(right).not();
            case IFLT, IF_ICMPLT -> left.below(right);
            case IFGE, IF_ICMPGE -> right.atMost(left);
            case IFGT, IF_ICMPGT -> right.below(left);
            default -> left.atMost(right);
        };
    }

    /** The JDK shares some boxes, strings, lambdas and lists and not others, so their identity is not read. */
    private static boolean isSame(Value a, Value b) {
        Unreadable.unless(
                a == Value.Nothing.NULL || b == Value.Nothing.NULL || hasIdentity(a) && hasIdentity(b),
                "== is read on numbers, arrays and the game's own objects only");
        return a.equals(b);
    }

    private static boolean hasIdentity(Value value) {
        return value instanceof Value.Reference reference
                && (reference.type().isArray()
                        || Classes.hasCode(reference.type())
                                && !reference.type().isAnnotationPresent(StandsFor.class));
    }
}
