package org.whowins.tools.user.compiler;

import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.whowins.core.text.BadInput;
import org.whowins.spi.HeapGame;
import org.whowins.spi.NumberGame;
import org.whowins.spi.PartizanGame;

/**
 * The class of a user's game, compiled from its one file.
 *
 * @param classes all that the file declares
 * @param conditions what the file hands to {@code where}, as it is written
 */
public record CompiledGame(String file, String text, Class<?> type, List<Class<?>> classes, List<String> conditions) {
    private static final List<Class<?>> KINDS = List.of(NumberGame.class, HeapGame.class, PartizanGame.class);
    private static final Pattern MOVES = Pattern.compile("(?:>|void)\\s*moves\\s*\\(");

    /** @throws BadInput with the file and the line, if it does not compile or holds no game */
    public static CompiledGame of(String file, String text) {
        RuleCompiler.requireJdk();
        GameSource source = new GameSource(file, text);
        Javac.Classes classes = Javac.compile(List.of(source), List.of(NumberGame.class));
        List<Class<?>> games = new ArrayList<>();
        for (String name : classes.names()) {
            Class<?> type = classes.named(name);
            if (KINDS.stream().anyMatch(kind -> kind.isAssignableFrom(type))
                    && !Modifier.isAbstract(type.getModifiers())
                    && !type.isAnonymousClass()) {
                games.add(type);
            }
        }
        List<Class<?>> named = games.stream()
                .filter(type -> games.size() == 1 || new File(file).getName().equals(type.getSimpleName() + ".java"))
                .toList();
        if (named.size() != 1) {
            throw new BadInput(file
                    + (games.isEmpty()
                            ? " has no class that implements NumberGame, HeapGame or PartizanGame"
                            : " has several games; name the one to play as the file is named"));
        }
        if (KINDS.stream().filter(kind -> kind.isAssignableFrom(named.get(0))).count() > 1) {
            throw new BadInput(file + ": a game implements only one of NumberGame, HeapGame and PartizanGame");
        }
        return new CompiledGame(
                file,
                text,
                named.get(0),
                classes.names().stream().<Class<?>>map(classes::named).toList(),
                source.conditions());
    }

    /** Runs the user's constructor. */
    public Object instance() throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Runs every static initializer that has not run yet. One that ran in the middle of play could change the game. */
    public CompiledGame initialized() throws ClassNotFoundException {
        for (Class<?> one : classes) {
            Class.forName(one.getName(), true, one.getClassLoader());
        }
        return this;
    }

    /** The file, with the innermost of its lines that a throw passed through, or else with that of {@code moves}. */
    public String place(Throwable thrown) {
        return file
                + Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                        .flatMap(cause -> Arrays.stream(cause.getStackTrace()))
                        .filter(frame -> Javac.LOADER.equals(frame.getClassLoaderName()))
                        .map(frame -> (long) frame.getLineNumber())
                        .findFirst()
                        .or(() -> MOVES.matcher(text)
                                .results()
                                .map(found ->
                                        text.substring(0, found.end()).lines().count())
                                .findFirst())
                        .map(line -> ", line " + line)
                        .orElse("");
    }
}
