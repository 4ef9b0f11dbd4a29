package org.whowins.tools.graph.format;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.ENTITY_REFERENCE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.whowins.core.text.BadInput;

/** Walks through the elements of an XML text. No DTD is read, so no entity is ever defined or fetched. */
final class XmlCursor {
    private static final Pattern ENCODING =
            Pattern.compile("(?i)\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"'](?!utf)([a-z][\\w.-]*)");
    private static final int LONGEST_DECLARATION = 200;

    /** XML allows nothing before its declaration, but a pasted file often has blank lines there. */
    private final long blankLines;

    private final XMLStreamReader xml;

    /** Stands at the root, which must be the element that is named like the format. */
    XmlCursor(String text, String format) {
        String document = text.stripLeading();
        blankLines = text.chars()
                .limit(text.length() - document.length())
                .filter(c -> c == '\n')
                .count();
        String root = format.toLowerCase(Locale.ROOT);
        refuseEntities(text, root);
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        try {
            xml = factory.createXMLStreamReader(new StringReader(document));
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
        if (!nextChild() || !is(root)) {
            throw fault("this XML is not " + format + ": it starts with <" + name() + ">");
        }
    }

    /** The encoding that the XML declaration names. One that names Unicode is no evidence: editors leave it standing. */
    static Optional<Charset> declaredEncoding(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, LONGEST_DECLARATION), StandardCharsets.ISO_8859_1);
        return Optional.of(ENCODING.matcher(head))
                .filter(Matcher::lookingAt)
                .map(found -> found.group(1))
                .filter(Charset::isSupported)
                .map(Charset::forName);
    }

    /** Moves to the next element within the current one, or else to the current one's end. */
    boolean nextChild() {
        return nextChild(new StringBuilder());
    }

    /** Moves to the end of the current element, and returns all the text in it. */
    String text() {
        return text("", () -> {});
    }

    /** The same, but each element called {@code inner}, at any depth, is left to {@code readInner}, which must move to its end. */
    String text(String inner, Runnable readInner) {
        StringBuilder text = new StringBuilder();
        for (int open = 1; open > 0; ) {
            if (!nextChild(text)) {
                open--;
            } else if (is(inner)) {
                readInner.run();
            } else {
                open++;
            }
        }
        return text.toString();
    }

    /** Checks what follows the root. */
    void finish() {
        nextChild();
    }

    String name() {
        return xml.getLocalName();
    }

    boolean is(String element) {
        return name().equals(element);
    }

    /** The empty text if there is none. */
    String attribute(String name) {
        return Objects.toString(xml.getAttributeValue(null, name), "");
    }

    String required(String name) {
        if (attribute(name).isEmpty()) {
            throw fault("<" + name() + "> has no " + name);
        }
        return attribute(name);
    }

    /** The current element as an edge. */
    Link link() {
        return new Link(required("source"), required("target"), line());
    }

    long line() {
        return blankLines + xml.getLocation().getLineNumber();
    }

    BadInput fault(String cause) {
        return BadInput.atLine(line(), cause);
    }

    private boolean nextChild(StringBuilder passedText) {
        try {
            while (xml.hasNext()) {
                int event = xml.next();
                if (event == START_ELEMENT || event == END_ELEMENT) {
                    return event == START_ELEMENT;
                }
                if (event == ENTITY_REFERENCE) {
                    throw fault("the entity " + Refusals.quoted(name()) + " is used; entities are never loaded");
                }
                if (xml.isCharacters()) {
                    passedText.append(xml.getText());
                }
            }
            return false;
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
    }

    private BadInput malformed(XMLStreamException e) {
        String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
        long line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
        return BadInput.atLine(blankLines + line, "this is not well-formed XML: " + cause);
    }

    private static void refuseEntities(String text, String root) {
        int doctype = text.indexOf("<!DOCTYPE");
        if (doctype >= 0
                && text.indexOf("<!ENTITY") > doctype
                && !text.substring(0, doctype).contains("<" + root)) {
            Refusals.unlessAbsent(
                    text, "<!ENTITY", "the DOCTYPE declares an entity; entities, external or not, are never loaded");
        }
    }
}
