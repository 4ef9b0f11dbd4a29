package org.whowins.verify.verdict;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.Example;

/** Maven's last step, after the harness's own tests, so that a green log ends with the verdict. */
public class LastWord {
    /** Maven empties this folder before the claims are checked, so an earlier run's verdict is never shown. */
    static final Path FILE = Path.of("target", "claim-reports", "verdict.txt");

    @Example
    void showTheVerdict() throws IOException {
        System.out.print(Files.readString(FILE));
    }
}
