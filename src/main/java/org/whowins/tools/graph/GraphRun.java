package org.whowins.tools.graph;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.Json;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.Printer;
import org.whowins.games.geography.solver.Shapes;
import org.whowins.tools.graph.format.GraphStream;
import org.whowins.tools.graph.format.NamedGraph;

/** Solves each graph of a stream, on several threads, and hands on the answers in the stream's order. It serves one stream. */
public final class GraphRun {
    private static final int MOST_UNPRINTED = 1 << 16;

    /** A graph counts as one more job for so many of its vertices and edges. */
    private static final int SIZE_OF_A_JOB = 64;

    /** Half the heap is for the shared shapes. A thread has a memo and a line being explored, and each is there one and a half times while it doubles. */
    private static final int MEMOS_IN_THE_HEAP = 6;

    /** How an answer is written. */
    public enum Form {
        TEXT,
        JSON,
        CSV
    }

    /** @param page whether the first graphs are kept for a page */
    public record Plan(GraphQuestion question, Form form, int threads, boolean page, Optional<FigureFile> figure) {}

    /** @param fault what broke the stream off, unless it was interrupted */
    public record Result(GraphCensus census, GraphPage page, boolean interrupted, Optional<String> fault) {
        public Map<String, Object> pageModel() {
            String remark = interrupted
                    ? "The run was interrupted."
                    : fault.map(cause -> "The input broke off at " + cause).orElse("");
            return page.model(census.graphs(), census.total(), remark);
        }
    }

    private record Written(SolvedGraph solved, String text) {}

    private final Plan plan;
    private final Printer printer;
    private final Consumer<String> news;
    private final Shapes shapes = new Shapes(Runtime.getRuntime().maxMemory() / 2);
    private final GraphCensus census = new GraphCensus();
    private final GraphPage page = new GraphPage();
    private final StringBuilder unprinted = new StringBuilder();
    private final Thread runner = Thread.currentThread();
    private long read;
    private volatile boolean interrupted;

    /** Make it on the thread that will run it. */
    public GraphRun(Plan plan, Printer printer, Consumer<String> news) {
        this.plan = plan;
        this.printer = printer;
        this.news = news;
    }

    /** Any thread may end the run, which then returns the totals so far. */
    public void interrupt() {
        interrupted = true;
        runner.interrupt();
    }

    public Result solve(GraphStream graphs) throws IOException {
        Optional<String> fault = Optional.empty();
        try (InOrder<Written> answers = new InOrder<>(() -> nextJob(graphs), plan.threads)) {
            for (Written answer = answers.next(); answer != null && !interrupted; answer = answers.next()) {
                take(answer);
                if (!answers.isReady() || unprinted.length() > MOST_UNPRINTED) {
                    print();
                }
            }
        } catch (BadInput | Undecided brokeOff) {
            fault = interrupted ? fault : Optional.of(GraphWording.printable(brokeOff.getMessage()));
        } finally {
            // Files cannot be written on a thread that is still marked as interrupted.
            Thread.interrupted();
            print();
        }
        return new Result(census, page, interrupted, fault);
    }

    /** Null after the last graph. */
    private InOrder.Job<Written> nextJob(GraphStream graphs) throws IOException {
        NamedGraph named = graphs.next();
        if (named == null) {
            return null;
        }
        GraphQuestion.Start start = plan.question.start(named);
        boolean brief = graphs.isLineByLine();
        boolean onThePage = plan.page && read++ < GraphPage.MOST_GRAPHS;
        boolean lines = onThePage || plan.form == Form.JSON || plan.form == Form.TEXT && !brief;
        GraphQuestion.Detail detail = new GraphQuestion.Detail(lines, onThePage ? GraphPage.MOST_POSITIONS : 0);
        long memoBytes = Runtime.getRuntime().maxMemory() / MEMOS_IN_THE_HEAP / plan.threads;
        long size = (long) named.graph().edges().size() + named.graph().vertices();
        return new InOrder.Job<>(
                (int) (1 + size / SIZE_OF_A_JOB),
                () -> written(plan.question.solve(named, start, detail, memoBytes, shapes), brief));
    }

    private Written written(SolvedGraph solved, boolean brief) {
        GraphWording wording = new GraphWording(solved);
        String text =
                switch (plan.form) {
                    case JSON -> Json.oneLine(solved.json());
                    case CSV -> GraphRows.of(solved);
                    case TEXT -> brief ? wording.oneLine() : wording.atLength();
                };
        return new Written(solved, text);
    }

    private void take(Written answer) throws IOException {
        SolvedGraph solved = answer.solved;
        census.add(solved);
        solved.named().notes().forEach(note -> news.accept("whowins: note: " + GraphWording.printable(note)));
        if (plan.form == Form.CSV && census.graphs() == 1) {
            unprinted.append(GraphRows.header()).append(System.lineSeparator());
        }
        unprinted.append(answer.text).append(answer.text.isEmpty() ? "" : System.lineSeparator());
        solved.limit()
                .ifPresent(limit ->
                        news.accept("whowins: undecided: line " + solved.named().line() + ": " + limit));
        if (plan.page && page.hasRoom()) {
            page.add(new GraphWording(solved).section());
        }
        if (plan.figure.isPresent() && census.graphs() == 1) {
            news.accept("Figure: " + plan.figure.get().draw(solved, news));
        } else if (plan.figure.isPresent() && census.graphs() == 2) {
            news.accept("whowins: note: the figure shows only the first graph");
        }
    }

    private void print() throws IOException {
        String text = unprinted.toString();
        unprinted.setLength(0);
        printer.print(text);
    }
}
