package dev.morris.diagram;

import dev.morris.text.Text;

/** The elements of an SVG picture, in painting order. Only {@link #text} and the title take users' text. */
final class Svg {
    private final StringBuilder elements = new StringBuilder();

    /** Attributes come as names and values in turn. */
    void add(String name, Object... attributes) {
        open(name, attributes).append("/>\n");
    }

    /** Text whose middle is at the height given. */
    void text(String text, long x, long y, int size, String anchor, Object... attributes) {
        open("text", "x", x, "y", y + Math.round(0.35 * size), "font-size", size, "text-anchor", anchor);
        append(attributes).append('>').append(escaped(text)).append("</text>\n");
    }

    String document(String title, String description, int width, int height) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\"" + height
                + "\" viewBox=\"0 0 " + width + " " + height
                + "\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\">\n"
                + "<title>" + escaped(title) + "</title>\n<desc>" + escaped(description) + "</desc>\n"
                + "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n" + elements + "</svg>\n";
    }

    private StringBuilder open(String name, Object... attributes) {
        elements.append('<').append(name);
        return append(attributes);
    }

    private StringBuilder append(Object... attributes) {
        for (int i = 0; i < attributes.length; i += 2) {
            elements.append(' ')
                    .append(attributes[i])
                    .append("=\"")
                    .append(attributes[i + 1])
                    .append('"');
        }
        return elements;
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
