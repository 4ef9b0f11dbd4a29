package org.whowins.tools.graph;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.WholeFile;

/** The file that {@code --figure} names. A figure's last line is a digest of the rest, which tells whether it has been edited. */
public record FigureFile(Path file) {
    /** For each ending, a line of comment. */
    private static final Map<String, String> COMMENTS =
            Map.of("svg", "<!-- %s -->", "tex", "%% %s", "dot", "// %s", "gv", "// %s");

    /** Refuses at once what would otherwise fail after the work is done, or displace a user's own file. */
    public static FigureFile at(Path file) {
        FigureFile figure = new FigureFile(file);
        if (!COMMENTS.containsKey(figure.ending())) {
            throw new BadInput("--figure " + file + " must end in .svg, .tex or .dot");
        }
        String held = figure.held();
        if (!held.isEmpty() && !held.contains(GraphFigure.MARK)) {
            throw new BadInput("--figure " + file + " exists, and whowins did not draw it; choose another name");
        }
        return figure;
    }

    /** An earlier figure that is no longer as it was drawn is kept under another name. */
    Path draw(SolvedGraph solved, Consumer<String> news) throws IOException {
        String drawn = sealed(new GraphFigure(solved).source(ending()));
        if (isEdited(held())) {
            news.accept(
                    "whowins: note: " + file + " may have been edited, and is kept as " + WholeFile.moveAside(file));
        }
        return WholeFile.write(file, drawn);
    }

    private boolean isEdited(String held) {
        int lastLine = held.lastIndexOf('\n', held.length() - 2) + 1;
        return !held.isEmpty() && !held.equals(sealed(held.substring(0, lastLine)));
    }

    private String sealed(String figure) {
        UUID digest = UUID.nameUUIDFromBytes(figure.getBytes(StandardCharsets.UTF_8));
        return figure + COMMENTS.get(ending()).formatted("Digest of the lines above: " + digest) + "\n";
    }

    private String held() {
        try {
            return Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
        } catch (IOException unreadable) {
            throw new BadInput("--figure " + file + " exists, and cannot be read as a file");
        }
    }

    private String ending() {
        return FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
    }
}
