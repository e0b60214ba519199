package dev.morris.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** Users' text stays text in a message, and typography does not change notation. */
class TextTest {
    private static final String FACE = "\uD83D\uDE00";

    @Test
    void quoteSpellsOutWhatATerminalWouldObey() {
        assertEquals("\"a\\u001b[2J\\u000a\"", Text.quote("a\u001b[2J\n"));
        assertEquals("\"\\u202e\\u2028\\u2029\\ud800\"", Text.quote("\u202E\u2028\u2029\uD800"));
        assertEquals("\"é" + FACE + "\"", Text.quote("é" + FACE));
    }

    @Test
    void quoteShortensPastSixtyCharacters() {
        assertEquals("\"" + "a".repeat(60) + "\"", Text.quote("a".repeat(60)));
        assertEquals("\"" + "a".repeat(60) + "...\"", Text.quote("a".repeat(61)));
    }

    @Test
    void printableKeepsTheWholeTextOnOneLine() {
        assertEquals("a b  c\uFFFD\uFFFD" + FACE, Text.printable("a\tb\r\nc\u0007\u202E" + FACE));
    }

    @Test
    void printableKeepsJoinersOnlyInTheScriptsThatUseThem() {
        String name = "\u0639\u0644\u06CC\u200C\u0631\u0636\u0627 " + FACE + "\u200D" + FACE;
        assertEquals(name, Text.printable(name));
        assertEquals("\uFFFDa\uFFFD5", Text.printable("\u200Ca\u200D5"));
    }

    @Test
    void numbersAreGroupedByThousands() {
        assertEquals("999", Text.number(999));
        assertEquals("27,700,000,000 cells", Text.count(27_700_000_000L, "cell"));
    }

    @Test
    void plainUndoesTypography() {
        assertEquals(
                "a1-b1 - - xc1...~é", Text.plain("\uFEFF A1\u2014B1\u00A0\u2212\t\u2011 \u00D7C\u200B1\u2026~é\n"));
    }

    @Test
    void plainDropsOnlyQuotesThatEncloseTheText() {
        assertEquals("b2", Text.plain("\" b2 \""));
        assertEquals("b2", Text.plain("\u2018b2\u2019"));
        assertEquals("", Text.plain("''"));
        assertEquals("\"", Text.plain("\""));
        assertEquals("\"b2", Text.plain("\"b2"));
        assertEquals("b2\"", Text.plain("b2\""));
    }
}
