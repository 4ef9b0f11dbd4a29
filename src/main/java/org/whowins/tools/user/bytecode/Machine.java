package org.whowins.tools.user.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.whowins.tools.user.formula.Unreadable;

/** Runs the states of one call, the lowest address first, so that their routes meet and merge. */
final class Machine {
    private static final int MOST_STEPS = 400_000;
    private static final int MOST_STATES = 128;

    final Log log;
    final LiveObjects live = new LiveObjects();
    final Arithmetic arithmetic;
    final ArrayAccess arrays;
    final ListAccess lists;
    final Calls calls;

    /** Whether a loop may become a fold. Where the position's length is known, unrolling gives easier terms. */
    final boolean folds;

    private final IntFunction<String> places;
    private int steps;

    Machine(BytecodeReader reader, boolean folds) {
        this.folds = folds;
        places = reader.places();
        log = new Log(reader.origin());
        arithmetic = new Arithmetic(log, reader.overflow());
        arrays = new ArrayAccess(log, live);
        lists = new ListAccess(log, live);
        calls = new Calls(this);
    }

    static boolean isUsers(Code code) {
        return Classes.isUsers(code.owner());
    }

    /** Whether a refusal is for good, and no other way of reading should be tried. */
    boolean isExhausted() {
        return steps >= MOST_STEPS;
    }

    /** Runs states that are just after {@code head} until they leave the addresses from there to {@code end}. */
    List<State> run(Code code, List<State> states, int head, int end) {
        TreeMap<Integer, List<State>> waiting = new TreeMap<>(Map.of(head + 1, states));
        List<State> left = new ArrayList<>();
        Instructions instructions = new Instructions(this, code);
        while (!waiting.isEmpty()) {
            for (State state : merged(code, waiting.pollFirstEntry().getValue())) {
                moveTo(code, state.pc);
                Unreadable.unless(++steps < MOST_STEPS, "it takes too many steps");
                for (State next :
                        code.loopEnd(state.pc) > 0 ? new Loop(this, code, state).run() : instructions.step(state)) {
                    boolean inside = head < next.pc && next.pc <= end;
                    (inside ? waiting.computeIfAbsent(next.pc, pc -> new ArrayList<>()) : left).add(next);
                }
            }
        }
        return left;
    }

    void moveTo(Code code, int pc) {
        if (isUsers(code) && code.line(pc) > 0) {
            log.moveTo(places.apply(code.line(pc)));
        }
    }

    /** Merges what can be merged, the latest first, since those parted last. */
    List<State> merged(Code code, List<State> states) {
        Deque<State> kept = new ArrayDeque<>();
        for (int index = states.size() - 1; index >= 0; index--) {
            State state = states.get(index);
            for (int slot = 0; slot < state.locals.size(); slot++) {
                if (!code.isLive(state.pc, slot)) {
                    state.locals.set(slot, Value.Nothing.UNUSED);
                }
            }
            kept.addFirst(joined(state, kept));
            Unreadable.unless(kept.size() <= MOST_STATES, "it has too many paths that do not merge");
        }
        return List.copyOf(kept);
    }

    /** The state merged with the first of the others that allows it, which is taken out. */
    private State joined(State state, Deque<State> others) {
        for (State other : others) {
            steps += state.heap.size() / 4;
            Optional<State> both = other.pc == state.pc ? state.merged(other) : Optional.empty();
            if (both.isPresent()) {
                others.remove(other);
                return both.get();
            }
        }
        return state;
    }
}
