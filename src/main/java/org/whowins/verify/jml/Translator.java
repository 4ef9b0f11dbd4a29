package org.whowins.verify.jml;

import java.util.Optional;
import org.whowins.core.smt.tool.ToolTrouble;
import org.whowins.verify.jml.openjml.OpenJml;
import org.whowins.verify.jml.store.Manifest;

/** An installed OpenJML in the manifest's version. Another may refuse the options or translate otherwise, and turn a sound proof red. */
record Translator(OpenJml openJml, OpenJml.Build build) {
    /** @param whyUnused a sentence on why an installed OpenJML was passed over; empty if it is used, or if there is none */
    record Choice(Optional<Translator> translator, String whyUnused) {
        static final Choice NONE = new Choice(Optional.empty(), "");
    }

    static Choice choose(OpenJml installed, Optional<Manifest> manifest) {
        try {
            OpenJml.Build build = installed.build();
            String recorded = manifest.map(last -> last.openJml().version()).orElse(build.version());
            return build.version().equals(recorded)
                    ? new Choice(Optional.of(new Translator(installed, build)), "")
                    : new Choice(
                            Optional.empty(),
                            " The installed OpenJML " + build.version() + " was not used, since the manifest's is "
                                    + recorded + ".");
        } catch (ToolTrouble broken) {
            return new Choice(Optional.empty(), " The installed OpenJML was not used: " + broken.getMessage());
        }
    }
}
