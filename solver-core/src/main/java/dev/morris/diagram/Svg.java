package dev.morris.diagram;

import dev.morris.text.Text;

/**
 * The elements of an SVG picture, in painting order. Callers write attributes in single quotes, which need no escaping
 * in Java. Users' text goes only into the content of {@link #text} and {@link #document}, where it is escaped.
 */
final class Svg {
    static final String CENTRED = "text-anchor='middle'";
    static final String FLUSH_LEFT = "text-anchor='start'";
    static final String BOLD = " font-weight='bold'";

    private final StringBuilder elements = new StringBuilder();

    /** Adds an empty element, given as its name and attributes: {@code circle r='4'}. */
    void add(String element) {
        elements.append('<').append(doubleQuoted(element)).append("/>\n");
    }

    /** Adds text whose middle is at the height {@code y}. */
    void text(String text, int x, int y, int size, String attributes) {
        long baseline = y + Math.round(0.35 * size);
        elements.append(
                doubleQuoted("<text x='%s' y='%s' font-size='%s' %s>".formatted(x, baseline, size, attributes)));
        elements.append(escaped(text)).append("</text>\n");
    }

    String document(String title, String description, int width, int height) {
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" role="img" \
                font-family="Helvetica, Arial, sans-serif">
                <title>%3$s</title>
                <desc>%4$s</desc>
                <rect width="100%%" height="100%%" fill="white"/>
                %5$s</svg>
                """.formatted(width, height, escaped(title), escaped(description), elements);
    }

    private static String doubleQuoted(String markup) {
        return markup.replace('\'', '"');
    }

    /** XML has no way to write U+FFFE and U+FFFF. */
    private static String escaped(String text) {
        return Text.printable(text)
                .replace('\uFFFE', '\uFFFD')
                .replace('\uFFFF', '\uFFFD')
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
