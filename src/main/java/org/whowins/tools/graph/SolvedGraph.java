package org.whowins.tools.graph;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.whowins.core.report.Json;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.answer.GraphAnswer;
import org.whowins.games.geography.answer.Strategy;
import org.whowins.tools.graph.format.NamedGraph;

/**
 * A graph and its answers.
 *
 * @param answers one; or with {@code allRoots} one for each vertex, unless the graph was too large to start on
 * @param strategies by root, those that a page can hold
 */
record SolvedGraph(
        NamedGraph named,
        boolean allRoots,
        boolean certify,
        List<GraphAnswer> answers,
        Map<Integer, Strategy> strategies) {
    /** The limit that left a start undecided. A census asks for each graph, and a stream here would be slow to compile. */
    Optional<String> limit() {
        for (GraphAnswer answer : answers) {
            if (!answer.isDecided()) {
                return Optional.of(answer.reason());
            }
        }
        return Optional.empty();
    }

    String name(int vertex) {
        return named.names().get(vertex);
    }

    ObjectNode json() {
        ObjectNode object = Json.object()
                .put("graph", named.title())
                .put("inputLine", named.line())
                .put("vertices", named.graph().vertices())
                .put("edges", named.graph().edges().size());
        if (allRoots) {
            List<String> winning = answers.stream()
                    .filter(GraphAnswer::isWon)
                    .map(answer -> name(answer.root()))
                    .toList();
            object.putPOJO("winningRoots", limit().isPresent() ? null : winning)
                    .putPOJO(
                            "roots",
                            answers.stream()
                                    .filter(GraphAnswer::isDecided)
                                    .map(answer -> describe(answer, Json.object()))
                                    .toList());
        } else {
            describe(answers.get(0), object);
        }
        if (certify) {
            object.put("certified", limit().isEmpty());
        }
        limit().ifPresent(limit -> object.put("undecided", limit));
        return object;
    }

    private ObjectNode describe(GraphAnswer answer, ObjectNode object) {
        object.put("root", answer.root() == Geography.UNPLACED ? null : name(answer.root()));
        if (answer.root() != answer.rival()) {
            object.putNull("root").putPOJO("tokens", List.of(name(answer.root()), name(answer.rival())));
        }
        if (answer.winningMoves() != null) {
            object.putPOJO(
                    "winningMoves",
                    answer.winningMoves().stream().map(this::json).toList());
        }
        if (answer.certificate() > 0) {
            object.put("certified", true).put("certificatePositions", answer.certificate());
        }
        if (!answer.isDecided()) {
            return object.putNull("firstPlayerWins");
        }
        Geography.Play play = answer.play();
        return object.put("firstPlayerWins", play.firstPlayerWins())
                .put("method", answer.method().name().toLowerCase(Locale.ROOT))
                .putPOJO("move", play.winningMove().map(this::json).orElse(null))
                .putPOJO("line", play.line().stream().map(this::json).toList())
                .put("lineFinished", play.finished());
    }

    private ObjectNode json(Move move) {
        return Json.object().put("from", name(move.from())).put("to", name(move.to()));
    }
}
