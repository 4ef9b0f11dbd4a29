package org.whowins.tools.prove.heap;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.Feature;
import org.whowins.core.report.Json;
import org.whowins.core.solver.heap.HeapMoves;
import org.whowins.core.solver.heap.OctalCode;
import org.whowins.core.solver.heap.Octality;
import org.whowins.tools.user.UserGame;

/** A period of a heap game's Grundy values. */
public sealed interface PeriodFinding {
    UserGame game();

    RepeatingValues values();

    ObjectNode json();

    /** What is known, and how. */
    String verdict();

    default String text() {
        return verdict() + "\n\n" + values().text()
                + method().map(java -> "\nAs Java:\n\n" + java).orElse("");
    }

    private Optional<String> method() {
        return values().rule(game().shape()).map(rule -> Feature.method(rule, game().vocabulary()));
    }

    private static ObjectNode json(PeriodFinding finding, boolean proved, long heaps) {
        return Json.object()
                .put("rule", finding.values().rule(finding.game().shape()).orElse(null))
                .put("java", finding.method().orElse(null))
                .put("proved", proved)
                .put("positions", heaps);
    }

    /**
     * The least period and preperiod, which hold for every heap.
     *
     * @param moves the game's own, which are those of the code
     */
    record Proved(UserGame game, HeapMoves moves, Octality.Shown octal, RepeatingValues values)
            implements PeriodFinding {
        public OctalCode code() {
            return octal.code();
        }

        /** Whether the game was given as its code, and not as a program. */
        public boolean isGivenAsCode() {
            return moves.equals(code());
        }

        public String theorem() {
            String subject = isGivenAsCode()
                    ? "The Grundy values of the octal game " + code() + " "
                    : "On heaps of up to " + Counts.of(game.space().high()) + ", " + game.name()
                            + " has the moves of the octal game " + code() + ", whose Grundy values ";
            return subject + values.repeat() + ". The first player wins on any number of heaps exactly when the xor of"
                    + " their values is not 0.";
        }

        public String reason() {
            return "The values repeat so as far as the heap " + Counts.of(code().valuesToProve(values.period()) - 1)
                    + ", and by Guy and Smith's theorem they then do so for ever. No shorter period holds, and this one"
                    + " begins no earlier.";
        }

        @Override
        public String verdict() {
            return "Proved. " + theorem() + "\n" + reason();
        }

        @Override
        public ObjectNode json() {
            ObjectNode object = PeriodFinding.json(this, true, code().valuesToProve(values.period()));
            if (game.shape().hasAnyLength()) {
                object.put("lengths", "all");
            }
            return object.put("theorem", theorem())
                    .put("code", code().toString())
                    .put("period", values.period().length())
                    .put("preperiod", values.period().from());
        }
    }

    /**
     * A period that larger heaps need not keep.
     *
     * @param heaps how many were solved, the empty one among them
     */
    record Seen(UserGame game, RepeatingValues values, int heaps, String whyNoProof) implements PeriodFinding {
        @Override
        public String verdict() {
            return "As far as the heap " + Counts.of(heaps - 1) + ", the Grundy values of " + game.name() + " "
                    + values.repeat() + ". That is only seen. It is not proved, since " + whyNoProof
                    + ".\nThe first player wins when the xor of the heaps' values is not 0.";
        }

        @Override
        public ObjectNode json() {
            return PeriodFinding.json(this, false, heaps);
        }
    }
}
