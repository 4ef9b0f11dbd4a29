package org.whowins.verify.claims.prover;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.text.BadInput;
import org.whowins.spi.NumberGame;
import org.whowins.tools.user.bytecode.Library;
import org.whowins.tools.user.compiler.CompiledGame;

/** Programs as running games. Starting javac takes longer than compiling a program, so many are compiled at once. */
public final class Compiled {
    private static final String NAME = "Program";
    private static final int BATCH = ProverClaims.PROGRAMS;

    private final Map<Program, NumberGame> games = new HashMap<>();
    private final List<Class<?>> classes = new ArrayList<>();
    private final Deque<Program> waiting = new ArrayDeque<>();

    /** The next of a batch, which is drawn and compiled when the one before is used up. */
    public Program next(Supplier<Program> draw) {
        if (waiting.isEmpty()) {
            games.clear();
            classes.clear();
            Stream.generate(draw).limit(BATCH).forEach(waiting::add);
            add(List.copyOf(waiting));
        }
        return waiting.pop();
    }

    /** @throws BadInput if one of them does not compile */
    public Compiled add(List<Program> programs) {
        String frame = Texts.read("program.txt");
        String text = IntStream.range(0, programs.size())
                .mapToObj(at -> frame.replace("NAME", NAME + at)
                        .replace(
                                "STATEMENTS", String.join("\n", programs.get(at).lines())))
                .collect(Collectors.joining("", Texts.read("helpers.txt"), ""));
        CompiledGame file = CompiledGame.of(NAME + "0.java", text);
        classes.addAll(file.classes());
        for (Class<?> type : file.classes()) {
            if (type.getName().matches(NAME + "\\d+")) {
                games.put(programs.get(Integer.parseInt(type.getName().substring(NAME.length()))), instance(type));
            }
        }
        return this;
    }

    private static NumberGame instance(Class<?> type) {
        try {
            return (NumberGame) new CompiledGame("", "", type, List.of(), List.of()).instance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public NumberGame game(Program program) {
        if (!games.containsKey(program)) {
            add(List.of(program));
        }
        return games.get(program);
    }

    /** The keys of the methods that the programs call. */
    public Set<String> calls() {
        return classes.stream().flatMap(Library::calledBy).collect(Collectors.toSet());
    }

    public Stream<Program> smaller(Program program) {
        return program.cuts().filter(this::compiles);
    }

    private boolean compiles(Program program) {
        try {
            return game(program) != null;
        } catch (BadInput notJava) {
            return false;
        }
    }
}
