package org.whowins.cli.graph;

import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whowins.game.Counts;
import org.whowins.game.Players;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.answer.GraphAnswer;

/** A solved graph in words: on one line for a stream, at length for a file, and for the page. */
public record GraphWording(SolvedGraph solved) {
    /** The text stops here, and the page and JSON go further. */
    private static final int MOST_MOVES = 200;

    private static final int MOST_TITLE = 60;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    /** Without what would steer a terminal or end a line. */
    public static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("?");
    }

    String title() {
        String title = solved.named().title();
        if (title.length() > MOST_TITLE) {
            return printable(title.substring(0, MOST_TITLE)) + "...";
        }
        return title.isEmpty() ? "The graph at line " + solved.named().line() : printable(title);
    }

    String oneLine() {
        if (solved.allRoots()) {
            StringBuilder text = new StringBuilder(title() + "\t" + winningRoots());
            solved.answers().stream()
                    .filter(answer -> !method(answer).isEmpty())
                    .collect(Collectors.groupingBy(
                            GraphWording::method,
                            TreeMap::new,
                            Collectors.mapping(answer -> name(answer.root()), Collectors.joining(" "))))
                    .forEach((method, roots) ->
                            text.append("; from ").append(roots).append(method));
            return text.toString();
        }
        return title() + "\t" + withLine(solved.answers().get(0));
    }

    String atLength() {
        StringBuilder text = new StringBuilder(solved.named().title().isEmpty() ? "" : title() + ": ");
        text.append(size()).append(".\n");
        if (solved.allRoots()) {
            text.append(sentence(winningRoots())).append('\n');
            solved.answers().stream()
                    .filter(GraphAnswer::isDecided)
                    .forEach(
                            answer -> text.append("  ").append(withLine(answer)).append('\n'));
            return text.toString().stripTrailing();
        }
        GraphAnswer answer = solved.answers().get(0);
        text.append(sentence(verdict(answer)));
        if (answer.isDecided()) {
            Play play = answer.play();
            play.winningMove().ifPresent(move -> text.append("\nHow: move " + words(move) + "."));
            text.append("\nWhy: ").append(answer.reason()).append("\nOne line of best play:\n");
            List<String> moves = play.line().stream()
                    .limit(MOST_MOVES)
                    .map(move -> "moves " + words(move))
                    .toList();
            text.append(String.join("\n", Players.line(moves, isWhole(play), play.firstPlayerWins()))
                    .indent(2)
                    .stripTrailing());
        }
        return text.toString();
    }

    GraphPage.Section section() {
        List<GraphPage.Game> games = solved.answers().stream()
                .filter(GraphAnswer::isDecided)
                .map(answer ->
                        new GraphPage.Game(answer.root(), sentence(verdict(answer)), answer.reason(), answer.play()))
                .toList();
        String summary =
                solved.allRoots() ? winningRoots() : verdict(solved.answers().get(0));
        return new GraphPage.Section(
                title(),
                size(),
                sentence(summary),
                solved.named().graph(),
                solved.named().names(),
                games);
    }

    private String size() {
        Graph graph = solved.named().graph();
        return Counts.of(graph.vertices(), "vertex", "vertices") + ", "
                + Counts.of(graph.edges().size(), "edge");
    }

    private String winningRoots() {
        List<GraphAnswer> answers = solved.answers();
        int vertices = solved.named().graph().vertices();
        if (solved.limit().isPresent()) {
            long decided = answers.stream().filter(GraphAnswer::isDecided).count();
            return "undecided from " + ofRoots(vertices - decided) + ": "
                    + solved.limit().get();
        }
        List<String> names = answers.stream()
                .filter(GraphAnswer::isWon)
                .map(answer -> name(answer.root()))
                .toList();
        return "the first player wins from " + ofRoots(names.size())
                + (names.isEmpty() ? "" : ": " + String.join(" ", names));
    }

    private String ofRoots(long some) {
        return Counts.of(some) + " of " + Counts.of(solved.named().graph().vertices(), "root");
    }

    private String verdict(GraphAnswer answer) {
        String start = answer.root() == Geography.UNPLACED ? " with a free start" : " from " + name(answer.root());
        return answer.isDecided()
                ? Players.winner(answer.isWon()) + start
                : "undecided" + start + ": " + answer.reason();
    }

    private String withLine(GraphAnswer answer) {
        if (!answer.isDecided() || answer.play().line().isEmpty()) {
            return verdict(answer);
        }
        return verdict(answer) + method(answer) + ": "
                + answer.play().line().stream()
                        .limit(MOST_MOVES)
                        .map(this::words)
                        .collect(Collectors.joining(", "))
                + (isWhole(answer.play()) ? "" : ", ...");
    }

    private static String method(GraphAnswer answer) {
        return switch (answer.method()) {
            case THEOREM -> ", by the proved bouquet theorem";
            case FORMULA -> ", by the bouquet theorem's formula";
            default -> "";
        };
    }

    private static boolean isWhole(Play play) {
        return play.finished() && play.line().size() <= MOST_MOVES;
    }

    private String words(Move move) {
        return name(move.from()) + " -> " + name(move.to());
    }

    private String name(int vertex) {
        String name = solved.name(vertex);
        boolean plain = !name.isEmpty() && name.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '_');
        return plain ? name : '"' + printable(name).replace("\"", "\\\"") + '"';
    }

    private static String sentence(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
    }
}
