package dev.morris.text;

import static dev.morris.oracle.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Names are matched forgivingly, but a near miss is only ever suggested. */
class NamesTest {
    private static final List<String> NAMES = List.of("five", "nine", "centre-win", "six-flying");

    @ParameterizedTest
    @ValueSource(strings = {"centre-win", "CENTRE WIN", "center_win", " CenterWin ", "centre\u2013win"})
    void forgivesCaseSpacingAndSpelling(String typed) {
        assertEquals("centre-win", Names.choose("thing", typed, NAMES));
    }

    @ParameterizedTest
    @CsvSource({
        "ive, five",
        "fiv, five",
        "xfive, five",
        "ifve, five",
        "fiev, five",
        "mine, nine",
        "fine, five",
        "ninety, nine",
        "ninxy, nine",
        "sixfxxxng, six-flying",
        "sixflyi, six-flying",
        "isxflynig, six-flying"
    })
    void suggestsTheNearest(String typed, String nearest) {
        assertRefused(
                "unknown thing \"" + typed + "\": did you mean " + nearest + "?",
                () -> Names.choose("thing", typed, NAMES));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ni", "nxye", "nixyze", "sixfxxng", "sixxxxxng", "chess"})
    void listsThemAllWhenNoneIsNear(String typed) {
        assertRefused(
                "unknown thing \"" + typed + "\": choose from five, nine, centre-win, six-flying",
                () -> Names.choose("thing", typed, NAMES));
    }
}
