package org.whowins.tools.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Players;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.answer.GraphAnswer;
import org.whowins.games.geography.answer.Strategy;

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

    /** A census calls this for each graph, and with streams in it Java takes seconds to compile it. */
    String oneLine() {
        if (!solved.allRoots()) {
            return title() + "\t" + withLine(solved.answers().get(0));
        }
        Map<String, StringJoiner> rootsByMethod = new TreeMap<>();
        StringBuilder further = new StringBuilder();
        for (GraphAnswer answer : solved.answers()) {
            if (!method(answer).isEmpty()) {
                rootsByMethod
                        .computeIfAbsent(method(answer), first -> new StringJoiner(" "))
                        .add(name(answer.root()));
            }
            if (!further(answer).isEmpty()) {
                further.append("; at ").append(name(answer.root())).append(further(answer));
            }
        }
        StringBuilder text = new StringBuilder(title()).append('\t').append(winningRoots());
        rootsByMethod.forEach(
                (method, roots) -> text.append("; from ").append(roots).append(method));
        return text.append(further).toString();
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
            if (answer.winningMoves() != null) {
                text.append("\nWinning moves: ").append(winningMoves(answer)).append('.');
            }
            if (answer.certificate() > 0) {
                text.append("\nCertified: the proved checker accepts the winner's strategy, of ")
                        .append(Counts.of(answer.certificate(), "position"))
                        .append('.');
            }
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
                .map(answer -> new GraphPage.Game(
                        answer.root(),
                        answer.rival(),
                        sentence(verdict(answer)),
                        answer.reason(),
                        answer.play(),
                        strategy(answer)))
                .toList();
        String summary =
                solved.allRoots() ? winningRoots() : verdict(solved.answers().get(0));
        return new GraphPage.Section(
                title(),
                size(),
                sentence(summary),
                solved.named().graph(),
                solved.named().names(),
                games,
                solved.answers().stream()
                        .filter(answer -> solved.allRoots() && !answer.isDecided())
                        .map(GraphAnswer::root)
                        .toList());
    }

    /** As JSON: for each position, its moves as edge, from, to and the next position. Empty if it is too large. */
    private String strategy(GraphAnswer answer) {
        Strategy strategy = solved.strategies().get(answer.root());
        return strategy == null
                ? ""
                : strategy.rows().stream()
                        .map(row -> IntStream.range(0, row.next().length)
                                .mapToObj(at -> {
                                    Move move = row.moves().get(at);
                                    return List.of(move.edge(), move.from(), move.to(), row.next()[at]);
                                })
                                .toList())
                        .toList()
                        .toString()
                        .replace(" ", "");
    }

    private String winningMoves(GraphAnswer answer) {
        return answer.winningMoves().isEmpty()
                ? "none"
                : answer.winningMoves().stream().map(this::words).collect(Collectors.joining(", "));
    }

    private String further(GraphAnswer answer) {
        return (answer.certificate() > 0 ? " (certified)" : "")
                + (answer.winningMoves() == null ? "" : " (winning moves: " + winningMoves(answer) + ")");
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
        List<String> names = new ArrayList<>();
        for (GraphAnswer answer : answers) {
            if (answer.isWon()) {
                names.add(name(answer.root()));
            }
        }
        return "the first player wins from " + ofRoots(names.size())
                + (names.isEmpty() ? "" : ": " + String.join(" ", names));
    }

    private String ofRoots(long some) {
        return Counts.of(some) + " of " + Counts.of(solved.named().graph().vertices(), "root");
    }

    private String verdict(GraphAnswer answer) {
        String start = answer.root() == Geography.UNPLACED
                ? " with a free start"
                : " from " + name(answer.root())
                        + (answer.root() == answer.rival() ? "" : ", against " + name(answer.rival()));
        return answer.isDecided()
                ? Players.winner(answer.isWon()) + start
                : "undecided" + start + ": " + answer.reason();
    }

    private String withLine(GraphAnswer answer) {
        if (!answer.isDecided() || answer.play().line().isEmpty()) {
            return verdict(answer) + further(answer);
        }
        return verdict(answer) + method(answer) + further(answer) + ": "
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
        boolean plain = !name.isEmpty();
        for (char letter : name.toCharArray()) {
            plain &= Character.isLetterOrDigit(letter) || letter == '_';
        }
        return plain ? name : '"' + printable(name).replace("\"", "\\\"") + '"';
    }

    private static String sentence(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
    }
}
