package dev.morris.cli.docs;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** The comparison behind the manual's test is able to fail. */
class ShownCommandTest {
    private static boolean shows(String shown, String actual) {
        return new ShownCommand("", shown.lines().toList()).shows(actual);
    }

    @Test
    void outputMustMatchWhole() {
        assertTrue(shows("a\n\nb", "a\n\nb\n"));
        assertFalse(shows("a", "a\nb\n"));
        assertFalse(shows("a.c", "abc\n"));
    }

    @Test
    void threeDotsLeaveOutLinesOrText() {
        assertTrue(shows("...\nb ... s\n...", "a\nb 0.1 s\nc\nd\n"));
        assertTrue(shows("a\n...", "a\n"));
        assertFalse(shows("...\nb", "ab\n"));
        assertFalse(shows("a ... c", "a \n c\n"));
    }

    @Test
    void anEmptyRankLeavesNothingOut() {
        assertFalse(shows(".../.W./... b 2 3", "B../.W./... b 2 3\n"));
    }
}
