package org.whowins.tools.user.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Unreadable;

/** Runs a loop from one state at its head. A short loop is unrolled, and a long one is summarised if it can be. */
record Loop(Machine machine, Code code, State entry) {
    /** A loop that surely ends within so many rounds is unrolled without a try at a summary. */
    private static final int FEW_ROUNDS = 16;

    /** Without a summary, a loop is followed for so many rounds in which it may end, and going on is a fault. */
    private static final int MOST_DOUBTFUL_ROUNDS = 64;

    /** What one round leads to: the states that come back to the head, and those that leave the loop. */
    record Round(List<State> back, List<State> exits) {}

    /** The states that leave the loop. */
    List<State> run() {
        int mark = machine.log.mark();
        Optional<List<State>> exits = unrolledIfShort();
        if (exits.isPresent()) {
            return exits.get();
        }
        machine.log.takeSince(mark);
        try {
            return new Summary(this).exits();
        } catch (Unreadable noSummary) {
            if (machine.isExhausted()) {
                throw noSummary;
            }
            machine.log.takeSince(mark);
            return unrolled(noSummary.getMessage());
        }
    }

    Round round(List<State> states) {
        states.forEach(state -> state.pc++);
        Map<Boolean, List<State>> ends = machine.run(code, states, entry.pc, code.loopEnd(entry.pc)).stream()
                .collect(Collectors.partitioningBy(state -> state.pc == entry.pc));
        machine.moveTo(code, entry.pc);
        return new Round(machine.merged(code, ends.get(true)), ends.get(false));
    }

    private Optional<List<State>> unrolledIfShort() {
        Round round = new Round(List.of(entry.copy()), List.of());
        for (int rounds = 0; rounds <= FEW_ROUNDS && round.exits.isEmpty() && !round.back.isEmpty(); rounds++) {
            round = round(round.back);
        }
        return round.back.isEmpty() ? Optional.of(round.exits) : Optional.empty();
    }

    private List<State> unrolled(String whyNoSummary) {
        List<State> exits = new ArrayList<>();
        List<State> running = List.of(entry.copy());
        for (int doubtful = 0; !running.isEmpty() && doubtful <= MOST_DOUBTFUL_ROUNDS; ) {
            Round round = round(running);
            running = round.back;
            exits.addAll(round.exits);
            doubtful += round.exits.isEmpty() ? 0 : 1;
            Unreadable.unless(!machine.folds || doubtful <= FEW_ROUNDS, "a loop is not read, since " + whyNoSummary);
        }
        for (State state : running) {
            machine.log.add(
                    state,
                    Event.Kind.UNREAD,
                    "a loop goes on for over " + MOST_DOUBTFUL_ROUNDS + " rounds, and is not read further since "
                            + whyNoSummary,
                    Truth.TRUE);
        }
        return exits;
    }
}
