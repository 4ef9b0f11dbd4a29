package org.whowins.verify.claims.prover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes random programs by the rules in grammar.txt. */
public final class Grammar {
    /** What enough of the programs must have, and how it shows in their text. */
    static final Map<String, Pattern> FEATURES = new TreeMap<>(Map.of(
            "a cast or a shift", Pattern.compile("\\((byte|short|char|int)\\)|<<|>>"),
            "a long", Pattern.compile("big|\\dL"),
            "a second name for an array, a list or an object", Pattern.compile("\\b(z|other|twin)\\b"),
            "a side effect inside an expression", Pattern.compile("[abc\\]]\\+\\+|\\(--|pay|bump"),
            "a helper or an inherited method", Pattern.compile("bonus|scaled|hidden|kind|halvings|indexOf|pay|bump"),
            "a switch", Pattern.compile("switch"),
            "a loop that a jump may leave", Pattern.compile("for .*\\) (break|continue|return)"),
            "a loop that fills an array", Pattern.compile("x\\[i\\d] \\+?=")));

    private static final Pattern SYMBOL = Pattern.compile("«(\\w+)»");
    private static final int MOST_STATEMENTS = 3;

    /** From so many symbols within each other on, only first forms are taken. */
    private static final int DEEPEST = 7;

    /** A line of a loop's form after which a new counter is in scope. */
    private static final Pattern DECLARES = Pattern.compile("«head»|«walk»|int i\\d+ ");

    private final Map<String, List<String>> forms = new HashMap<>();
    private int drawn;

    public Grammar() {
        List<String> open = new ArrayList<>();
        for (String line : Texts.lines("grammar.txt")) {
            if (line.startsWith(" ")) {
                open.add(line.strip().replace("\\n", "\n"));
            } else {
                List<String> words = List.of(line.split(":? "));
                open = new ArrayList<>(words.subList(1, words.size()));
                forms.put(words.get(0), open);
            }
        }
    }

    /** Each feature has its turn, so that even a short run meets them all. */
    public Program program(Random random) {
        Pattern wanted = List.copyOf(FEATURES.values()).get(drawn++ % FEATURES.size());
        return Stream.generate(() -> anyProgram(random))
                .filter(program -> wanted.matcher(program.toString()).find())
                .findFirst()
                .orElseThrow();
    }

    private Program anyProgram(Random random) {
        return new Program(IntStream.rangeClosed(0, random.nextInt(MOST_STATEMENTS))
                .boxed()
                .flatMap(any -> new Writing(random).written("outermost", 0).lines())
                .toList());
    }

    /** One statement while it is written. */
    private final class Writing {
        private final Random random;

        /** The counters in scope, the innermost last. */
        private final List<String> counters = new ArrayList<>();

        Writing(Random random) {
            this.random = random;
        }

        String written(String symbol, int depth) {
            if (symbol.equals("counter")) {
                return counters.isEmpty() ? "c" : anyCounter();
            }
            List<String> choices = forms.get(symbol);
            boolean isWord = !SYMBOL.matcher(String.join("", choices)).find();
            String form = choices.get(depth < DEEPEST || isWord ? random.nextInt(choices.size()) : 0);
            int outer = counters.size();
            String counter = "i" + outer;
            StringBuilder text = new StringBuilder();
            for (String line : form.replace("@", counter).split("(?<=\n)")) {
                text.append(SYMBOL.matcher(line)
                        .replaceAll(part -> Matcher.quoteReplacement(written(part.group(1), depth + 1))));
                if (DECLARES.matcher(line).find()) {
                    counters.add("i" + counters.size());
                }
            }
            counters.subList(outer, counters.size()).clear();
            return text.toString();
        }

        /** Mostly the innermost. */
        private String anyCounter() {
            return counters.get(Math.min(counters.size() - 1, random.nextInt(2 * counters.size())));
        }
    }
}
