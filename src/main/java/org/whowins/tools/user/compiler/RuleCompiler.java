package org.whowins.tools.user.compiler;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Features;
import org.whowins.core.model.Undecided;
import org.whowins.core.text.BadInput;

/** Turns texts into rules. Each method throws {@link BadInput} for a faulty text and {@link Undecided} without a JDK. */
public final class RuleCompiler {
    private static final int LONGEST = 20_000;

    private RuleCompiler() {}

    /** @param role what a message calls the text, such as "the rule" or "--given" */
    public static <T> Rule<T> compile(String role, String text, Features<T> features) {
        return compileAll(List.of(role), List.of(text), features).get(0);
    }

    /** Starts the compiler once for all the texts. */
    public static <T> List<Rule<T>> compileAll(List<String> roles, List<String> typed, Features<T> features) {
        requireJdk();
        List<String> texts = typed.stream().map(Typing::tidy).toList();
        for (int index = 0; index < texts.size(); index++) {
            if (texts.get(index).isBlank()) {
                throw new BadInput(roles.get(index) + " is empty. " + features.reminder());
            }
            if (texts.get(index).length() > LONGEST) {
                throw new BadInput(roles.get(index) + " is longer than " + LONGEST + " characters");
            }
        }
        List<RuleSource> sources = IntStream.range(0, texts.size())
                .mapToObj(index -> new RuleSource(
                        "Rule" + index, roles.get(index), texts.get(index), features, RuleSource.Result.TRUTH))
                .toList();
        List<Predicate<Object[]>> asTyped = load(sources);
        List<Predicate<Object[]>> code = texts.stream()
                        .flatMapToInt(text -> Arrays.stream(features.namedIn(text)))
                        .anyMatch(index -> features.names().get(index).partial())
                ? load(sources.stream().map(RuleSource::guarded).toList())
                : asTyped;
        return IntStream.range(0, texts.size())
                .mapToObj(index -> new Rule<>(texts.get(index), features, code.get(index)))
                .toList();
    }

    /** The same for an expression whose value is a whole number. */
    static CompiledNumber number(String role, String text, Features<?> features) {
        requireJdk();
        RuleSource source = new RuleSource("Number0", role, Typing.tidy(text), features, RuleSource.Result.NUMBER);
        return Javac.compile(List.of(source), List.of(CompiledNumber.class))
                .entry(source.className(), CompiledNumber.class);
    }

    /** Asked before any class is loaded that names the compiler's. */
    static void requireJdk() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new Undecided(
                    Undecided.Reason.MISSING_TOOL,
                    "compiling a rule or a game needs a JDK, and the Java in " + System.getProperty("java.home")
                            + " has no compiler");
        }
    }

    private static List<Predicate<Object[]>> load(List<RuleSource> sources) {
        Javac.Classes classes = Javac.compile(
                sources,
                Stream.concat(Stream.of(CompiledRule.class), sources.stream().flatMap(RuleSource::types))
                        .filter(type -> type.getClassLoader() != null)
                        .toList());
        return sources.stream()
                .<Predicate<Object[]>>map(source -> classes.entry(source.className(), CompiledRule.class))
                .toList();
    }
}
