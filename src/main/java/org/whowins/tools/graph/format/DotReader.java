package org.whowins.tools.graph.format;

import static org.whowins.tools.graph.format.DotTokens.END;
import static org.whowins.tools.graph.format.DotTokens.NAME;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;

/**
 * Graphviz's language, with its meaning: a subgraph at an edge's end stands for all its vertices, a named subgraph may
 * be opened again, and an edge is new unless the graph is strict or the edge repeats a {@code key}.
 */
final class DotReader implements GraphStream {
    private static final class Subgraph {
        final Set<Integer> members = new LinkedHashSet<>();
        final Map<String, Subgraph> inner = new HashMap<>();
    }

    private record Keyed(Graph.Edge edge, String key) {}

    private final DotTokens tokens;
    private final boolean byIgraph;
    private final Set<Keyed> known = new HashSet<>();
    private GraphBuilder graph;
    private boolean strict;

    DotReader(String text) {
        tokens = new DotTokens(text);
        byIgraph = text.startsWith("/* Created by igraph");
    }

    static boolean recognises(String text) {
        DotTokens start = new DotTokens(text);
        try {
            start.takes("strict");
            if (!start.takes("graph") && !start.takes("digraph")) {
                return false;
            }
            start.takes(NAME);
            return start.sees("{");
        } catch (BadInput notDot) {
            return false;
        }
    }

    @Override
    public NamedGraph next() {
        if (graph != null) {
            tokens.takes(";");
        }
        if (tokens.sees(END)) {
            return null;
        }
        long line = tokens.peek().line();
        strict = tokens.takes("strict");
        if (tokens.sees("digraph")) {
            throw Refusals.directed(tokens.peek().line(), "a DOT digraph");
        }
        tokens.expect("graph");
        String title = tokens.sees(NAME) ? tokens.expect(NAME) : "";
        graph = new GraphBuilder();
        known.clear();
        body(new Subgraph(), 0);
        // igraph and Sage number their nodes and keep the user's names as attributes.
        boolean numbered = byIgraph || graph.names().stream().allMatch(id -> id.matches("node_[0-9]+"));
        return graph.build(title, line, numbered ? List.of(Labels.Kind.NAME, Labels.Kind.LABEL) : List.of());
    }

    private void body(Subgraph scope, int depth) {
        Refusals.unlessShallow(depth, tokens.peek().line(), "subgraphs");
        tokens.expect("{");
        while (!tokens.takes("}")) {
            if (!tokens.takes(";")) {
                statement(scope, depth);
            }
        }
    }

    private void statement(Subgraph scope, int depth) {
        if (tokens.sees(END)) {
            throw tokens.unexpected("'}'");
        }
        if (tokens.takes("graph") || tokens.takes("node") || tokens.takes("edge")) {
            if (!tokens.sees("[")) {
                throw tokens.unexpected("'[' after the keyword");
            }
            attributes();
            return;
        }
        String name = tokens.sees(NAME) ? tokens.expect(NAME) : null;
        if (name != null && tokens.takes("=")) {
            tokens.expect(NAME);
            return;
        }
        List<Collection<Integer>> chain = new ArrayList<>();
        chain.add(name == null ? end(scope, depth) : nodes(name, scope));
        while (tokens.takes("--")) {
            chain.add(end(scope, depth));
        }
        if (tokens.sees("->")) {
            throw Refusals.directed(tokens.peek().line(), "an edge written '->'");
        }
        Map<String, String> attributes = attributes();
        if (chain.size() == 1 && name != null) {
            for (int vertex : chain.get(0)) {
                graph.label(Labels.Kind.NAME, vertex, name(attributes, "name"));
                graph.label(Labels.Kind.LABEL, vertex, name(attributes, "label"));
            }
        }
        for (int link = 1; link < chain.size(); link++) {
            join(chain.get(link - 1), chain.get(link), strict ? "" : attributes.get("key"));
        }
    }

    /** igraph doubles a backslash. */
    private String name(Map<String, String> attributes, String attribute) {
        String text = attributes.getOrDefault(attribute, "");
        return byIgraph ? text.replace("\\\\", "\\") : text;
    }

    private void join(Collection<Integer> tails, Collection<Integer> heads, String key) {
        for (int tail : tails) {
            for (int head : heads) {
                if (key == null || known.add(new Keyed(new Graph.Edge(tail, head).ascending(), key))) {
                    graph.edge(tail, head);
                }
            }
        }
    }

    private Collection<Integer> end(Subgraph scope, int depth) {
        if (!tokens.sees("subgraph") && !tokens.sees("{")) {
            return nodes(tokens.expect(NAME), scope);
        }
        Subgraph inner = tokens.takes("subgraph") && tokens.sees(NAME)
                ? scope.inner.computeIfAbsent(tokens.expect(NAME), name -> new Subgraph())
                : new Subgraph();
        body(inner, depth + 1);
        scope.members.addAll(inner.members);
        return inner.members;
    }

    /** One vertex or several with commas between. Ports only say where an edge is drawn. */
    private List<Integer> nodes(String first, Subgraph scope) {
        List<Integer> nodes = new ArrayList<>();
        for (String name = first; name != null; name = tokens.takes(",") ? tokens.expect(NAME) : null) {
            nodes.add(graph.vertex(name));
            for (int part = 0; part < 2 && tokens.takes(":"); part++) {
                tokens.expect(NAME);
            }
        }
        scope.members.addAll(nodes);
        return nodes;
    }

    private Map<String, String> attributes() {
        Map<String, String> attributes = new HashMap<>();
        while (tokens.takes("[")) {
            while (!tokens.takes("]")) {
                String name = tokens.expect(NAME);
                attributes.put(name, tokens.takes("=") ? tokens.expect(NAME) : "true");
                if (!tokens.takes(",")) {
                    tokens.takes(";");
                }
            }
        }
        return attributes;
    }
}
