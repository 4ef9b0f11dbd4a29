package org.whowins.tools.graph.format;

import org.apache.commons.text.StringEscapeUtils;
import org.whowins.core.text.BadInput;

/** HTML's way to spell a character, which GML and Pajek files borrow. */
final class Entities {
    private Entities() {}

    static String decoded(String text, long line) {
        try {
            return StringEscapeUtils.unescapeHtml4(text);
        } catch (IllegalArgumentException noCharacter) {
            throw BadInput.atLine(line, Refusals.quoted(text) + " has an entity that stands for no character");
        }
    }
}
