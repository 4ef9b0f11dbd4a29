package org.whowins.tools.user.pddl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.Move;

/** Turns a PDDL file into the formula of its game. */
final class PddlReader {
    private static final int MOST_OBJECTS = 16;
    private static final int MOST_PARAMETERS = 8;

    /** @param mistakes what the move must not do; their conditions take its guard for granted */
    record Action(Move move, List<Event> mistakes) {}

    /** One assignment of an action, and when it applies. */
    private record Assignment(Variable object, Truth when, Num value) {}

    private final Map<String, Variable> objects;
    private final Map<String, Bracket> sections = new HashMap<>();
    private final List<Bracket> actions = new ArrayList<>();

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
        objects = variables(sections.get(":objects"), sections.get(":objects").rest(), MOST_OBJECTS, Set.of());
        if (objects.isEmpty() || actions.isEmpty()) {
            throw game.fault("a game needs an object and an (:action ...)");
        }
    }

    /** By their words in the file. Each is named as a rule spells it. */
    private static Map<String, Variable> variables(Bracket list, List<Bracket> words, int most, Set<String> taken) {
        Map<String, Variable> variables = new LinkedHashMap<>();
        for (Bracket word : words) {
            if (words.size() > most
                    || !word.word().matches("\\?\\p{L}[-\\w]*")
                    || taken.contains(word.word())
                    || variables.containsKey(word.word())) {
                throw list.fault("this must be at most " + most + " names such as ?v1, each used once");
            }
            String plain = word.word().substring(1).replace('-', '_');
            String name = SourceVersion.isName(plain) ? plain : plain + "_";
            if (variables.values().stream().map(Variable::name).anyMatch(name::equals)) {
                throw list.fault("two of these names are both spelt " + name + " in a rule; rename " + word.word());
            }
            variables.put(word.word(), new Variable(name, Interval.ALL));
        }
        return variables;
    }

    List<Variable> objects() {
        return List.copyOf(objects.values());
    }

    Truth constraint() {
        return new Expressions(objects).test(sections.get(":constraint").rest(1).get(0));
    }

    List<Action> actions() {
        Truth over = new Expressions(objects)
                .test(sections.get(":tercondition").rest(1).get(0));
        return actions.stream().map(action -> action(action, over)).toList();
    }

    private Action action(Bracket action, Truth over) {
        List<Bracket> parts = action.rest();
        Map<String, Bracket> keyed = new HashMap<>();
        for (int at = 1; at + 1 < parts.size(); at += 2) {
            keyed.put(parts.get(at).word().toLowerCase(Locale.ROOT), parts.get(at + 1));
        }
        if (parts.size() != 7 || !keyed.keySet().equals(Set.of(":parameters", ":precondition", ":effect"))) {
            throw action.fault(
                    "an action is (:action NAME :parameters (...) :precondition ... :effect ...); check its brackets");
        }
        Map<String, Variable> parameters = variables(
                keyed.get(":parameters"), keyed.get(":parameters").parts(), MOST_PARAMETERS, objects.keySet());
        Map<String, Variable> visible = new LinkedHashMap<>(objects);
        visible.putAll(parameters);
        Expressions expressions = new Expressions(visible);
        List<Assignment> assignments = assignments(keyed.get(":effect"), Truth.TRUE, expressions);
        List<Num> next =
                objects().stream().map(object -> after(object, assignments)).toList();
        String place = action.place() + ": the action " + parts.get(0).word();
        Truth leaves =
                new Substitution().putAll(objects(), next).of(constraint()).not();
        return new Action(
                new Move(
                        place,
                        List.copyOf(parameters.values()),
                        over.not().and(expressions.test(keyed.get(":precondition"))),
                        new RowTerm.Fixed(next)),
                List.of(
                        new Event(Event.Kind.THROW, place, "assigns one object twice", clash(assignments)),
                        new Event(Event.Kind.THROW, place, "leaves the constraint", leaves)));
    }

    private List<Assignment> assignments(Bracket effect, Truth when, Expressions expressions) {
        if (effect.head().equals("and")) {
            return effect.rest().stream()
                    .flatMap(part -> assignments(part, when, expressions).stream())
                    .toList();
        }
        if (effect.head().equals("when")) {
            return assignments(
                    effect.rest(2).get(1),
                    when.and(expressions.test(effect.rest().get(0))),
                    expressions);
        }
        Variable object = effect.head().equals("assign")
                ? objects.get(effect.rest(2).get(0).word())
                : null;
        if (object == null) {
            throw effect.fault(
                    "an effect is 'and', 'when', or 'assign' to one of " + String.join(" ", objects.keySet()));
        }
        return List.of(
                new Assignment(object, when, expressions.number(effect.rest().get(1))));
    }

    private static Num after(Variable object, List<Assignment> assignments) {
        Num value = object;
        for (Assignment assignment : assignments) {
            value = assignment.object == object ? assignment.when.choose(assignment.value, value) : value;
        }
        return value;
    }

    private static Truth clash(List<Assignment> assignments) {
        Map<Variable, Truth> assigned = new HashMap<>();
        Truth clash = Truth.FALSE;
        for (Assignment assignment : assignments) {
            clash = clash.or(
                    assigned.getOrDefault(assignment.object, Truth.FALSE).and(assignment.when));
            assigned.merge(assignment.object, assignment.when, Truth::or);
        }
        return clash;
    }
}
