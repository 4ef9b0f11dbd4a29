package org.whowins.tools.user.bytecode;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CALOAD;
import static org.objectweb.asm.Opcodes.CASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.DUP2_X1;
import static org.objectweb.asm.Opcodes.DUP2_X2;
import static org.objectweb.asm.Opcodes.DUP_X1;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2C;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.ICONST_2;
import static org.objectweb.asm.Opcodes.ICONST_3;
import static org.objectweb.asm.Opcodes.ICONST_4;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.LDIV;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.LNEG;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LREM;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LSHR;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.LSUB;
import static org.objectweb.asm.Opcodes.LUSHR;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MULTIANEWARRAY;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.T_BOOLEAN;

import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Unreadable;

/** What each instruction of one method does to a state. */
record Instructions(Machine machine, Code code) {
    /** In the order of the opcodes from {@code IADD}, which alternate between int, long, float and double. */
    private static final List<Op> OPERATIONS = List.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.REMAINDER);

    /** The element types of {@code NEWARRAY}, from {@code T_BOOLEAN} on. */
    private static final String ARRAY_TYPES = "ZCFDBSIJ";

    /** The states that follow. A state that throws has none, and is logged as a fault. */
    List<State> step(State state) {
        int pc = state.pc++;
        AbstractInsnNode node = code.at(pc);
        int opcode = node.getOpcode();
        if (node instanceof JumpInsnNode
                || node instanceof TableSwitchInsnNode
                || node instanceof LookupSwitchInsnNode) {
            return new Jumps(machine.log, code, pc).from(state);
        }
        if (node instanceof MethodInsnNode method) {
            Call call = Classes.call(code.owner(), method);
            return machine.calls.call(state, call, arguments(state, call.types(), opcode != INVOKESTATIC));
        }
        if (node instanceof FieldInsnNode field) {
            return field(state, field);
        }
        return switch (opcode) {
            case NEW -> create(state, named(node));
            case NEWARRAY, ANEWARRAY ->
                machine.arrays.create(
                        state, arrayType(node), state.pop(int.class).number());
            case IALOAD, LALOAD, AALOAD, BALOAD, CALOAD, SALOAD -> {
                Num index = state.pop(int.class).number();
                yield machine.arrays.load(state, state.pop(), index);
            }
            case IASTORE, LASTORE, AASTORE, BASTORE, CASTORE, SASTORE -> {
                Value value = state.pop(whole(opcode == LASTORE));
                Num index = state.pop(int.class).number();
                yield machine.arrays.store(state, state.pop(), index, value);
            }
            default -> {
                plain(state, node);
                yield List.of(state);
            }
        };
    }

    /** The instructions that neither branch nor throw for sure. */
    private void plain(State state, AbstractInsnNode node) {
        int opcode = node.getOpcode();
        switch (opcode) {
            case -1, NOP -> {}
            case ACONST_NULL -> state.push(Value.Nothing.NULL);
            case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
                state.push(int.class, Num.of(opcode - ICONST_0));
            case LCONST_0, LCONST_1 -> state.push(long.class, Num.of(opcode - LCONST_0));
            case BIPUSH, SIPUSH -> state.push(int.class, Num.of(((IntInsnNode) node).operand));
            case LDC -> constant(state, ((LdcInsnNode) node).cst);
            case ILOAD, LLOAD, ALOAD -> state.push(whole(opcode == LLOAD), state.locals.get(((VarInsnNode) node).var));
            case ISTORE, LSTORE, ASTORE ->
                state.locals.set(((VarInsnNode) node).var, state.pop(whole(opcode == LSTORE)));
            case IINC -> increment(state, (IincInsnNode) node);
            case POP, POP2 -> state.pop(whole(opcode == POP2));
            case DUP, DUP_X1, DUP_X2 -> duplicate(state, 1, opcode - DUP);
            case DUP2, DUP2_X1, DUP2_X2 -> duplicate(state, 2, opcode - DUP2);
            case IRETURN, LRETURN, ARETURN, RETURN -> state.pc = code.size();
            case ARRAYLENGTH -> state.push(int.class, machine.arrays.length(state, state.pop()));
            case CHECKCAST -> Classes.cast(state.stack.get(state.stack.size() - 1), named(node));
            case INVOKEDYNAMIC -> lambda(state, (InvokeDynamicInsnNode) node);
            default -> compute(state, opcode);
        }
    }

    private void compute(State state, int opcode) {
        switch (opcode) {
            case IADD, ISUB, IMUL, IDIV, IREM -> binary(state, int.class, OPERATIONS.get((opcode - IADD) / 4));
            case LADD, LSUB, LMUL, LDIV, LREM -> binary(state, long.class, OPERATIONS.get((opcode - LADD) / 4));
            case IAND, LAND -> binary(state, whole(opcode == LAND), Op.AND);
            case IOR, LOR -> binary(state, whole(opcode == LOR), Op.OR);
            case IXOR, LXOR -> binary(state, whole(opcode == LXOR), Op.XOR);
            case INEG, LNEG -> {
                Class<?> type = whole(opcode == LNEG);
                state.push(
                        type,
                        machine.arithmetic.apply(
                                state,
                                type,
                                Num.ZERO,
                                Op.SUBTRACT,
                                state.pop(type).number()));
            }
            case ISHL, ISHR, IUSHR -> shift(state, int.class, opcode);
            case LSHL, LSHR, LUSHR -> shift(state, long.class, opcode - (LSHL - ISHL));
            case I2L -> state.push(long.class, state.pop(int.class));
            case L2I -> cast(state, long.class, int.class);
            case I2B -> cast(state, int.class, byte.class);
            case I2C -> cast(state, int.class, char.class);
            case I2S -> cast(state, int.class, short.class);
            case LCMP -> {
                // javac only compares the result with 0, so the difference will do for its sign.
                Num right = state.pop(long.class).number();
                state.push(int.class, state.pop(long.class).number().minus(right));
            }
            case INSTANCEOF -> throw new Unreadable("instanceof is not read");
            case MULTIANEWARRAY -> throw new Unreadable("an array of several dimensions is made at once");
            case MONITORENTER -> throw new Unreadable("synchronized is not read");
            case ATHROW -> throw new Unreadable("it throws an exception that was made earlier");
            default -> throw new Unreadable("floating point is not read");
        }
    }

    /** The type by which a value takes its slots. */
    private static Class<?> whole(boolean isLong) {
        return isLong ? long.class : int.class;
    }

    private Class<?> named(AbstractInsnNode node) {
        return Classes.named(code.owner(), ((TypeInsnNode) node).desc);
    }

    private Class<?> arrayType(AbstractInsnNode node) {
        return node instanceof IntInsnNode primitive
                ? Classes.named(code.owner(), "[" + ARRAY_TYPES.charAt(primitive.operand - T_BOOLEAN))
                : named(node).arrayType();
    }

    private static void constant(State state, Object constant) {
        Unreadable.unless(constant instanceof Number || constant instanceof String, "this constant is not read");
        state.push(whole(constant instanceof Long), LiveObjects.value(constant, true));
    }

    /** A counter that could wrap around would have no fixed step. */
    private void increment(State state, IincInsnNode by) {
        Num sum = machine.arithmetic
                .exact()
                .apply(state, int.class, state.locals.get(by.var).number(), Op.ADD, Num.of(by.incr));
        state.locals.set(by.var, new Value.Scalar(sum));
    }

    private static void duplicate(State state, int slots, int skipped) {
        int from = state.stack.size() - slots;
        state.stack.addAll(from - skipped, List.copyOf(state.stack.subList(from, state.stack.size())));
    }

    private void binary(State state, Class<?> type, Op op) {
        Num right = state.pop(type).number();
        state.push(type, machine.arithmetic.apply(state, type, state.pop(type).number(), op, right));
    }

    private void shift(State state, Class<?> type, int intOpcode) {
        Num by = state.pop(int.class).number();
        Num number = state.pop(type).number();
        state.push(
                type,
                switch (intOpcode) {
                    case ISHL -> machine.arithmetic.shiftLeft(state, type, number, by);
                    case ISHR -> machine.arithmetic.shiftRight(type, number, by);
                    default -> machine.arithmetic.shiftRightUnsigned(state, type, number, by);
                });
    }

    private void cast(State state, Class<?> from, Class<?> to) {
        state.push(to, machine.arithmetic.cast(state, to, state.pop(from).number()));
    }

    /** To make an exception is taken for throwing it, so its message need not be read. */
    private List<State> create(State state, Class<?> type) {
        if (Throwable.class.isAssignableFrom(type)) {
            machine.log.throwsIf(state, Truth.TRUE, "it throws " + type.getSimpleName());
            return List.of();
        }
        return List.of(state.push(Calls.blank(state, type)));
    }

    private void lambda(State state, InvokeDynamicInsnNode site) {
        Unreadable.unless(
                site.bsm.getOwner().equals(Type.getInternalName(LambdaMetafactory.class)),
                site.name.contains("Concat") ? "operations on strings are not read" : site.name + " is not read");
        MethodType made = Classes.types(code.owner(), site.desc);
        Classes.requireNoOther(
                made.returnType(),
                Stream.of(site.bsmArgs)
                        .filter(argument -> argument instanceof Type type && type.getSort() == Type.OBJECT)
                        .map(marker -> Classes.named(code.owner(), ((Type) marker).getInternalName())));
        state.push(new Value.Lambda(
                made.returnType(),
                Classes.types(code.owner(), site.bsmArgs[2].toString()),
                Classes.call(code.owner(), (Handle) site.bsmArgs[1]),
                arguments(state, made, false)));
    }

    private List<State> field(State state, FieldInsnNode node) {
        Field field = Classes.field(code.owner(), node);
        Unreadable.unless(node.getOpcode() != PUTSTATIC, "it changes a static field");
        if (node.getOpcode() == GETSTATIC) {
            return List.of(state.push(field.getType(), machine.live.field(field, null)));
        }
        Value stored = node.getOpcode() == PUTFIELD ? state.pop(field.getType()) : null;
        Value owner = state.pop();
        if (owner == Value.Nothing.NULL) {
            machine.log.throwsIf(state, Truth.TRUE, "it uses null");
            return List.of();
        }
        if (stored == null && owner instanceof Value.Live old) {
            return List.of(state.push(field.getType(), machine.live.field(field, old.object())));
        }
        Value.Made made = State.own(owner);
        Contents.Cells cells = (Contents.Cells) state.heap.get(made);
        int at = Classes.fields(made.type()).indexOf(field);
        if (stored != null) {
            state.heap.put(made, cells.with(at, stored));
            return List.of(state);
        }
        return List.of(state.push(field.getType(), cells.values().get(at)));
    }

    private static List<Value> arguments(State state, MethodType types, boolean withReceiver) {
        Deque<Value> arguments = new ArrayDeque<>();
        for (int at = types.parameterCount() - 1; at >= 0; at--) {
            arguments.addFirst(state.pop(types.parameterType(at)));
        }
        if (withReceiver) {
            arguments.addFirst(state.pop());
        }
        return List.copyOf(arguments);
    }
}
