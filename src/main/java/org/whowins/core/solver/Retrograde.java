package org.whowins.core.solver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.whowins.core.model.Players;
import org.whowins.core.model.Rules;
import org.whowins.core.model.Undecided;

/**
 * The plain solver, and the reference for the fast ones. A position is won exactly when some move leads to a lost one,
 * so values flow back from the ends of play into a memo. The line being explored is a stack on the heap, since play
 * can be longer than a thread's stack is deep. Not for several threads.
 *
 * @param <P> a position with value equality
 */
public final class Retrograde<P> {
    private final Rules<P> rules;
    private final int limit;
    private final Map<P, Boolean> memo = new HashMap<>();

    public Retrograde(Rules<P> rules) {
        this(rules, Integer.MAX_VALUE);
    }

    /** A solver that throws {@link Undecided} before it holds more than {@code limit} solved or open positions. */
    public Retrograde(Rules<P> rules, int limit) {
        this.rules = rules;
        this.limit = limit;
    }

    /** Whether the player to move can force a win. */
    public boolean wins(P start) {
        Deque<Open<P>> line = new ArrayDeque<>();
        if (!memo.containsKey(start)) {
            open(start, line);
        }
        while (!line.isEmpty()) {
            Open<P> open = line.peek();
            if (open.tried == open.successors.size()) {
                memo.put(line.pop().position, open.successors.isEmpty() && rules.winsWhenStuck(open.position));
                continue;
            }
            P next = open.successors.get(open.tried);
            Boolean nextWins = memo.get(next);
            if (nextWins == null) {
                open(next, line);
            } else if (nextWins) {
                open.tried++;
            } else {
                memo.put(line.pop().position, true);
            }
        }
        return memo.get(start);
    }

    /** Best play in words. The winner plays to win, and the loser takes the last move listed. */
    public List<String> line(P start, Function<P, String> moveTo) {
        return Players.line(
                rules,
                start,
                won -> rules.successors(won).stream()
                        .filter(next -> !wins(next))
                        .findFirst(),
                wins(start),
                moveTo);
    }

    /** How many positions the memo holds. */
    public int solved() {
        return memo.size();
    }

    private void open(P position, Deque<Open<P>> line) {
        if (memo.size() + line.size() >= limit) {
            throw new Undecided(Undecided.Reason.WORK, "the solver met its limit of " + limit + " positions");
        }
        line.push(new Open<>(position, rules.successors(position)));
    }

    /** A position whose first {@code tried} successors are known to be won by the opponent. */
    private static final class Open<P> {
        final P position;
        final List<P> successors;
        int tried;

        Open(P position, List<P> successors) {
            this.position = position;
            this.successors = successors;
        }
    }
}
