package org.whowins.tools.prove.theorem;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.PartizanRules;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.prove.AnyPosition;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Statement;

/** What a proof has shown, in words that name every hypothesis. */
public record Theorem(Proof proof) {
    /** Contests stop far below this length. */
    private static final int AS_GOOD_AS_ALL = 1_000_000;

    /** A longer formula helps nobody to play. */
    private static final int LONGEST_FORMULA = 120;

    /**
     * How to win from the positions of one length.
     *
     * @param from names those positions, or is empty if the game has no others
     * @param moves where they lead
     */
    public record Advice(String from, List<String> moves) {}

    private Statement statement() {
        return proof.statement();
    }

    public String words() {
        Statement statement = statement();
        String conditions = statement.conditions().stream()
                .map(condition -> statement.conditions().size() == 1 ? condition : "(" + condition + ")")
                .collect(Collectors.joining(" and "));
        return "In " + statement.game().name()
                + (statement.game().isPartizan() ? ", Left wins moving first" : " the first player wins")
                + " exactly when "
                + statement.rule().text()
                + ", on every starting position with " + statement.starts().describe()
                + (statement.starts().ascending() ? " in ascending order" : "")
                + (conditions.isEmpty() ? "" : " where " + conditions) + "."
                + limits();
    }

    private String limits() {
        if (proof.lengths() instanceof Proof.Lengths.Every every) {
            return " Java's arithmetic is shown to be safe, and so the theorem holds, "
                    + (every.mayGrow() ? "as long as no list in play has more than " : "for lists of up to ")
                    + Counts.of(every.longest(), "number") + ".";
        }
        return statement().starts().shape().hasAnyLength() ? " The proof says nothing of other lengths." : "";
    }

    /** Whether it holds for every list that a program could be given. */
    public boolean isForAllLengths() {
        return proof.lengths() instanceof Proof.Lengths.Every every && every.longest() >= AS_GOOD_AS_ALL;
    }

    /** As in "1..3" or "all". */
    public String lengths() {
        if (proof.lengths() instanceof Proof.Lengths.Every every) {
            return isForAllLengths() ? "all" : statement().starts().shortest() + ".." + every.longest();
        }
        return statement().lengths();
    }

    /** Why it is not for every length, if that was tried. */
    public Optional<String> whyNotEveryLength() {
        return (proof.lengths() instanceof Proof.Lengths.Given given ? given.forEvery() : Optional.<Conclusion>empty())
                .map(tried -> tried instanceof Conclusion.Refuted refuted
                        ? "The rule is wrong on a longer list. " + refuted.words()
                        : "It is not proved for every length: " + ((Conclusion.Open) tried).why() + ".");
    }

    /** The theorem is true of the code, which may not be the game that its author meant. */
    public List<String> warnings() {
        return proof.overflows().stream()
                .map(overflow -> overflow + ". The theorem is about what Java then computes.")
                .toList();
    }

    /** What each name in the rule and the given condition means. */
    public Map<String, String> names() {
        Map<String, String> names = new LinkedHashMap<>();
        Stream.concat(Stream.of(statement().rule()), statement().given().stream())
                .flatMap(rule -> rule.named().stream())
                .forEach(feature -> names.put(feature.name(), feature.meaning()));
        return names;
    }

    /** Empty unless every position in play has a formula for its winning move, and for being lost. */
    public List<Advice> strategy() {
        List<Proof.Part> parts = proof.parts().stream()
                .filter(part -> part.bounds() != Truth.FALSE)
                .toList();
        boolean printable = proof.lengths() instanceof Proof.Lengths.Given
                && parts.stream()
                        .allMatch(part -> part.strategy().isPresent()
                                && (part.isTheRule() || isShort(part.won()))
                                && rows(part)
                                        .allMatch(row -> row.terms().stream().allMatch(Theorem::isShort)));
        return !printable
                ? List.of()
                : parts.stream()
                        .map(part -> new Advice(
                                parts.size() == 1 ? "" : part.stage().position().describe(),
                                rows(part).map(this::text).distinct().toList()))
                        .filter(advice -> !advice.moves.isEmpty())
                        .toList();
    }

    private static boolean isShort(Term term) {
        return term.size() <= LONGEST_FORMULA;
    }

    private static Stream<RowTerm> rows(Proof.Part part) {
        return part.strategy().stream()
                .flatMap(List::stream)
                .map(reply -> reply.played().next());
    }

    private String text(RowTerm row) {
        return statement().game().isPartizan()
                ? (row.at(Num.ZERO).value() == PartizanRules.RIGHT ? "Left to " : "Right to ")
                        + numbers(((RowTerm.Fixed) row).from(1))
                : numbers(row);
    }

    private static String numbers(RowTerm row) {
        return row.terms().stream()
                .map(number -> Linear.gathered((Num) number).toString())
                .collect(Collectors.joining(", ", "(", ")"));
    }

    /** What "lost" means where play leaves the positions on which the rule is right. */
    public List<String> lostInPlay() {
        return proof.parts().stream()
                .filter(part -> !part.isTheRule() && part.bounds() != Truth.FALSE && isShort(part.won()))
                .flatMap(this::lostInPlay)
                .toList();
    }

    private Stream<String> lostInPlay(Proof.Part part) {
        AnyPosition position = part.stage().position();
        return statement().game().isPartizan()
                ? Stream.of(PartizanRules.LEFT, PartizanRules.RIGHT)
                        .map(turn -> lost(
                                position.describe() + PartizanRules.toMove(turn),
                                part.won().with(position.variables().get(0), Num.of(turn))))
                : Stream.of(lost(position.describe(), part.won()));
    }

    private static String lost(String position, Truth won) {
        return "In play, a position of " + position + " is "
                + (won.isConstant() ? won == Truth.TRUE ? "won" : "lost" : "lost exactly when " + won.not()) + ".";
    }

    /** The sentence before the moves of the {@link #strategy}. */
    public String howToWin() {
        return "To win from a won position that has a move, go to the first of these that is legal and lost"
                + (lostInPlay().isEmpty() ? " by the rule" : "");
    }

    /** For the terminal. */
    public String text() {
        List<String> lines = new ArrayList<>(List.of("Proved. " + words()));
        lines.addAll(warnings());
        whyNotEveryLength().ifPresent(lines::add);
        List<Advice> strategy = strategy();
        if (strategy.size() == 1
                && strategy.get(0).from.isEmpty()
                && strategy.get(0).moves.size() == 1) {
            lines.add("A winning move leads to " + strategy.get(0).moves.get(0) + ".");
        } else if (!strategy.isEmpty()) {
            lines.add(howToWin() + ":");
            strategy.forEach(advice -> advice.moves.forEach(
                    move -> lines.add("  " + (advice.from.isEmpty() ? "" : "from " + advice.from + ": ") + move)));
            lines.addAll(lostInPlay());
        }
        return String.join("\n", lines);
    }

    public ObjectNode addTo(ObjectNode object) {
        if (statement().starts().shape().hasAnyLength()) {
            object.put("lengths", lengths());
        }
        if (proof.lengths() instanceof Proof.Lengths.Every every) {
            object.put("longest", every.longest());
        }
        whyNotEveryLength().ifPresent(why -> object.put("notEveryLength", why));
        if (!proof.overflows().isEmpty()) {
            object.putPOJO("overflows", proof.overflows());
        }
        return object.put("theorem", words())
                .put("conditions", proof.conditions().size())
                .putPOJO(
                        "strategy",
                        strategy().stream()
                                .flatMap(advice -> advice.moves.stream())
                                .distinct()
                                .toList());
    }
}
