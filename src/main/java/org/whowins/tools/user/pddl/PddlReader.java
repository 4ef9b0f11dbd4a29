package org.whowins.tools.user.pddl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import org.whowins.core.smt.GameFormula;
import org.whowins.core.smt.Move;
import org.whowins.core.smt.Op;
import org.whowins.core.smt.Term;

/** Turns a PDDL file into the formula of its game. */
final class PddlReader {
    private final List<String> objects;
    private final Map<String, Bracket> sections = new HashMap<>();
    private final List<Bracket> actions = new ArrayList<>();
    private List<String> parameters = List.of();

    /** For each move, where two of its effects assign one object. */
    private final List<Term> clashes = new ArrayList<>();

    PddlReader(String file, String text) {
        Bracket game = Bracket.read(file, text);
        if (!game.head().equals("define")) {
            throw game.fault("a game begins with '(define'");
        }
        for (Bracket section : game.rest()) {
            if (section.head().equals(":action")) {
                actions.add(section);
            } else if (!section.head().matches("domain|:objects|:constraint|:tercondition")
                    || sections.put(section.head(), section) != null) {
                throw section.fault("'" + section.word() + section.head()
                        + "' is unknown or repeated; a game has :objects, :constraint, :tercondition and each :action");
            }
        }
        for (String needed : List.of(":objects", ":constraint", ":tercondition")) {
            if (!sections.containsKey(needed)) {
                throw game.fault("the game has no (" + needed + " ...)");
            }
        }
        objects = names(sections.get(":objects"), sections.get(":objects").rest(), Term.FIRST_PARAMETER, List.of());
        if (objects.isEmpty() || actions.isEmpty()) {
            throw game.fault("a game needs an object and an (:action ...)");
        }
    }

    private static List<String> names(Bracket list, List<Bracket> words, int most, List<String> taken) {
        List<String> names = words.stream().map(Bracket::word).toList();
        if (names.size() > most
                || !names.stream().allMatch(name -> name.matches("\\?\\p{L}[-\\w]*") && !taken.contains(name))
                || Set.copyOf(names).size() < names.size()) {
            throw list.fault("this must be at most " + most + " names such as ?v1, each used once");
        }
        return names;
    }

    /** As a rule spells them. */
    String[] names() {
        return objects.stream()
                .map(name -> name.substring(1).replace('-', '_'))
                .map(name -> SourceVersion.isName(name) ? name : name + "_")
                .toArray(String[]::new);
    }

    List<Term> clashes() {
        return clashes;
    }

    GameFormula formula(boolean misere) {
        Term constraint = test(sections.get(":constraint").rest(1).get(0));
        Term over = test(sections.get(":tercondition").rest(1).get(0));
        List<Move> moves = actions.stream().map(action -> move(action, over)).toList();
        return new GameFormula(
                moves,
                misere ? Term.TRUE : Term.FALSE,
                constraint,
                Term.any(IntStream.range(0, moves.size())
                        .mapToObj(index -> moves.get(index)
                                .guard()
                                .and(clashes.get(index)
                                        .or(constraint
                                                .with(0, moves.get(index).next())
                                                .not())))));
    }

    private Move move(Bracket action, Term over) {
        List<Bracket> parts = action.rest();
        Map<String, Bracket> keyed = new HashMap<>();
        for (int at = 1; at + 1 < parts.size(); at += 2) {
            keyed.put(parts.get(at).word().toLowerCase(Locale.ROOT), parts.get(at + 1));
        }
        if (parts.size() != 7 || !keyed.keySet().equals(Set.of(":parameters", ":precondition", ":effect"))) {
            throw action.fault(
                    "an action is (:action NAME :parameters (...) :precondition ... :effect ...); check its brackets");
        }
        parameters = names(
                keyed.get(":parameters"),
                keyed.get(":parameters").parts(),
                Term.VARIABLES - Term.FIRST_PARAMETER,
                objects);
        Term[] next = Term.position(objects.size()).toArray(Term[]::new);
        Term[] assigned = Collections.nCopies(next.length, Term.FALSE).toArray(Term[]::new);
        clashes.add(effect(keyed.get(":effect"), Term.TRUE, next, assigned));
        return new Move(
                action.place() + ": the action " + parts.get(0).word(),
                Collections.nCopies(parameters.size(), Term.of(1)),
                over.not().and(test(keyed.get(":precondition"))),
                List.of(next));
    }

    /** Applies an effect where a condition holds, and gives where it assigns an object a second time. */
    private Term effect(Bracket effect, Term when, Term[] next, Term[] assigned) {
        if (effect.head().equals("and")) {
            return Term.any(effect.rest().stream().map(part -> effect(part, when, next, assigned)));
        }
        if (effect.head().equals("when")) {
            return effect(effect.rest(2).get(1), when.and(test(effect.rest().get(0))), next, assigned);
        }
        int object = effect.head().equals("assign")
                ? objects.indexOf(effect.rest(2).get(0).word())
                : -1;
        if (object < 0) {
            throw effect.fault("an effect is 'and', 'when', or 'assign' to one of " + String.join(" ", objects));
        }
        next[object] = when.choose(number(effect.rest().get(1)), next[object]);
        Term clash = assigned[object].and(when);
        assigned[object] = assigned[object].or(when);
        return clash;
    }

    private Term test(Bracket test) {
        return switch (test.head()) {
            case "and" -> Term.all(test.rest().stream().map(this::test));
            case "or" -> Term.any(test.rest().stream().map(this::test));
            case "not" -> test(test.rest(1).get(0)).not();
            case "=" -> side(test, 0).is(side(test, 1));
            case "!=" -> side(test, 0).is(side(test, 1)).not();
            case "<" -> side(test, 0).below(side(test, 1));
            case ">" -> side(test, 1).below(side(test, 0));
            case "<=" -> side(test, 0).atMost(side(test, 1));
            case ">=" -> side(test, 1).atMost(side(test, 0));
            case "%=" -> {
                List<Term> parts = test.rest(3).stream().map(this::number).toList();
                if (Term.ZERO.below(parts.get(1)) == Term.FALSE) {
                    throw test.fault("a modulus must be above 0");
                }
                yield Term.ZERO
                        .below(parts.get(1))
                        .and(parts.get(0).apply(Op.MODULO, parts.get(1)).is(parts.get(2)));
            }
            default ->
                throw test.fault("a condition is needed here, but there is '" + test.word() + test.head()
                        + "'; it begins with and, or, not, =, !=, <, <=, >, >= or %=");
        };
    }

    private Term side(Bracket pair, int index) {
        return number(pair.rest(2).get(index));
    }

    private Term number(Bracket number) {
        if (number.word().matches("[-+]?[0-9]{1,10}")) {
            return Term.of(Long.parseLong(number.word()));
        }
        if (objects.contains(number.word()) || parameters.contains(number.word())) {
            return Term.variable(
                    objects.contains(number.word())
                            ? objects.indexOf(number.word())
                            : Term.FIRST_PARAMETER + parameters.indexOf(number.word()));
        }
        return switch (number.head()) {
            case "+" -> Term.sum(number.rest().stream().map(this::number));
            case "-" -> side(number, 0).minus(side(number, 1));
            case "*" -> side(number, 0).apply(Op.MULTIPLY, side(number, 1));
            default ->
                throw number.fault(
                        number.word().isEmpty()
                                ? "a number is needed here, but there is '(" + number.head()
                                        + "'; it begins with +, - or *"
                                : "unknown name '" + number.word() + "'; here there are " + String.join(" ", objects)
                                        + " " + String.join(" ", parameters));
        };
    }
}
