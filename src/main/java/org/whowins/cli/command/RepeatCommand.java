package org.whowins.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.whowins.core.text.ShellWords;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The command line that makes a run again. */
final class RepeatCommand {
    private static final String SEED = "--seed";
    private static final String END_OF_OPTIONS = "--";

    /** They say only where the result goes, and a second run should not write there unasked. */
    private static final Set<String> ABOUT_OUTPUT = Set.of("--json", "--out", "--export", "--export-ending");

    private RepeatCommand() {}

    /** @param typed all of the arguments, as they were given */
    static String of(ParseResult parsed, List<String> typed, OptionalLong seed) {
        List<String> parameters = parsed.matchedPositionals().stream()
                .distinct()
                .flatMap(parameter -> parameter.originalStringValues().stream())
                .toList();
        List<String> words = new ArrayList<>(List.of(parsed.commandSpec().name()));
        boolean separated = typed.contains(END_OF_OPTIONS);
        words.addAll(separated ? List.of() : parameters);
        parsed.matchedOptions().stream()
                .filter(option -> !option.longestName().equals(SEED) && !ABOUT_OUTPUT.contains(option.longestName()))
                .forEach(option -> words.addAll(words(option)));
        seed.ifPresent(used -> words.addAll(List.of(SEED, Long.toString(used))));
        if (separated) {
            words.add(END_OF_OPTIONS);
            words.addAll(parameters);
        }
        return ShellWords.whowins(words);
    }

    private static List<String> words(OptionSpec option) {
        if (option.typeInfo().isBoolean()) {
            return Boolean.TRUE.equals(option.getValue()) ? List.of(option.longestName()) : List.of();
        }
        return List.of(option.longestName(), option.originalStringValues().get(0));
    }
}
