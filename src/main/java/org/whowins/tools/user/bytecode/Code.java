package org.whowins.tools.user.bytecode;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.whowins.tools.user.formula.Unreadable;

/** A method's instructions, with their lines, its loops, and the variables that are still to be read at each address. */
final class Code {
    private final MethodNode method;
    private final Class<?> owner;
    private final int[] lines;

    /** For the head of a loop, its last address; otherwise 0. */
    private final int[] loopEnds;

    private final BitSet[] live;

    Code(Class<?> owner, MethodNode method) {
        this.owner = owner;
        this.method = method;
        Unreadable.unless(size() > 0, method.name + " has no body");
        lines = new int[size()];
        loopEnds = new int[size()];
        live = Stream.generate(BitSet::new).limit(size() + 1L).toArray(BitSet[]::new);
        int line = 0;
        for (int pc = 0; pc < size(); pc++) {
            line = at(pc) instanceof LineNumberNode number ? number.line : line;
            lines[pc] = line;
            for (int target : successors(pc)) {
                loopEnds[target] = target < pc ? pc : loopEnds[target];
            }
        }
        stretchLoops();
        boolean spreading = true;
        while (spreading) {
            spreading = spreadLiveness();
        }
    }

    /** javac may end an outer loop from within an inner one, so a loop reaches as far as any that begins in it. */
    private void stretchLoops() {
        for (int head = size() - 1; head >= 0; head--) {
            for (int inner = head; inner < loopEnds[head]; inner++) {
                loopEnds[head] = Math.max(loopEnds[head], loopEnds[inner]);
            }
        }
    }

    private boolean spreadLiveness() {
        boolean changed = false;
        for (int pc = size() - 1; pc >= 0; pc--) {
            BitSet needed = new BitSet();
            successors(pc).forEach(next -> needed.or(live[next]));
            if (at(pc) instanceof VarInsnNode variable) {
                needed.set(variable.var, variable.getOpcode() < ISTORE);
            } else if (at(pc) instanceof IincInsnNode increment) {
                needed.set(increment.var);
            }
            changed |= !needed.equals(live[pc]);
            live[pc] = needed;
        }
        return changed;
    }

    Class<?> owner() {
        return owner;
    }

    /** Also the address of a state that has returned. */
    int size() {
        return method.instructions.size();
    }

    int locals() {
        return method.maxLocals;
    }

    AbstractInsnNode at(int pc) {
        return method.instructions.get(pc);
    }

    int line(int pc) {
        return lines[pc];
    }

    int loopEnd(int head) {
        return loopEnds[head];
    }

    boolean isLive(int pc, int slot) {
        return live[pc].get(slot);
    }

    /** Tells an instruction from all others of the program. */
    String address(int pc) {
        return owner.getName() + "." + method.name + method.desc + "@" + pc;
    }

    /** The targets of a jump or a switch in order, and last where it goes otherwise. */
    List<Integer> successors(int pc) {
        List<AbstractInsnNode> next = new ArrayList<>();
        int opcode = at(pc).getOpcode();
        if (at(pc) instanceof TableSwitchInsnNode table) {
            next.addAll(table.labels);
            next.add(table.dflt);
        } else if (at(pc) instanceof LookupSwitchInsnNode lookup) {
            next.addAll(lookup.labels);
            next.add(lookup.dflt);
        } else if (at(pc) instanceof JumpInsnNode jump) {
            next.addAll(opcode == GOTO ? List.of(jump.label) : List.of(jump.label, jump.getNext()));
        } else if (opcode != ATHROW && (opcode < IRETURN || opcode > RETURN) && pc + 1 < size()) {
            next.add(at(pc + 1));
        }
        return next.stream().map(method.instructions::indexOf).toList();
    }

    /** Whether a loop assigns to a variable. */
    boolean assigns(int head, int slot) {
        return IntStream.rangeClosed(head, loopEnds[head])
                .mapToObj(this::at)
                .anyMatch(node -> node instanceof IincInsnNode increment && increment.var == slot
                        || node instanceof VarInsnNode store && store.var == slot && store.getOpcode() >= ISTORE);
    }

    /** Whether a loop stores a long in a variable. */
    boolean storesLong(int head, int slot) {
        return IntStream.rangeClosed(head, loopEnds[head])
                .anyMatch(
                        pc -> at(pc) instanceof VarInsnNode store && store.var == slot && store.getOpcode() == LSTORE);
    }

    /** What the source calls a variable. */
    Optional<String> name(int pc, int slot) {
        return Stream.ofNullable(method.localVariables)
                .flatMap(List::stream)
                .filter(variable -> variable.index == slot
                        && method.instructions.indexOf(variable.start) <= pc
                        && pc < method.instructions.indexOf(variable.end))
                .map(variable -> variable.name)
                .findFirst();
    }
}
