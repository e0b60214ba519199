package dev.morris.rules;

import static dev.morris.oracle.Refusals.assertRefused;
import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading positions: what is forgiven, what is refused, and in which words. */
class PositionTest {
    @Test
    void readsEveryField() {
        Position position = THREE.position("B../.W./..W b 1 2");
        assertEquals(THREE, position.variant());
        assertEquals(Side.BLACK, position.turn());
        assertEquals(0b100_010_000, position.men(Side.WHITE));
        assertEquals(1, position.men(Side.BLACK));
        assertEquals(1, position.inHand(Side.WHITE));
        assertEquals(2, position.inHand(Side.BLACK));
        assertTrue(position.isPlacing());
        assertFalse(THREE.position("WB./..W/BWB b 0 0").isPlacing());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".../.w./... B 2 3",
                "  .../.W./...\tb  2 3\r\n",
                "... / .W. / ... black 2 3",
                ". . ./. W ./. . . b 02 03",
                ".../.W./...,b,2;3",
                "\uFEFF\u2026/.W./\u2026\u00A0b 2 3",
                "\u201C.../.W./... b 2 3\u201D"
            })
    void forgivesCaseSpacingAndWordProcessors(String typed) {
        assertEquals(THREE.start().play("b2"), THREE.position(typed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                 | give the board, the side to move and both hands, as in ".../.../... w 3 3"
            .../.../...        | give the board, the side to move and both hands, as in ".../.../... w 3 3"
            .../.../... w 3    | give the board, the side to move and both hands, as in ".../.../... w 3 3"
            .../.../... x 3 3  | the side to move is w or b, not "x", as in ".../.../... w 3 3"
            .../.../... w 4 3  | a hand is a number from 0 to 3, not "4"
            .../.../... w 3 -1 | a hand is a number from 0 to 3, not "-1"
            .../.../... w 3 /  | a hand is a number from 0 to 3, not "/"
            .../.../... w 3 10 | a hand is a number from 0 to 3, not "10"
            .../.../... w 3 4294967299 | a hand is a number from 0 to 3, not "4294967299"
            .../.x./... w 3 3  | a point is W, B or a dot, not "x"
            .../... w 3 3      | three has 3 ranks, not 2, as in ".../.../... w 3 3"
            .../.../.../ w 3 3 | three has 3 ranks, not 4, as in ".../.../... w 3 3"
            ..../.../.. w 3 3  | rank 3 has 3 points, not 4
            .../.../.. w 3 3   | rank 1 has 3 points, not 2
            """)
    void malformedNotationNamesTheCause(String typed, String cause) {
        assertRefused("malformed position \"" + typed + "\": " + cause, () -> THREE.position(typed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            three | .../.../... b 3 3 | with hands of 3 and 3 it is White's turn
            three | .../.W./... w 2 3 | with hands of 2 and 3 it is Black's turn
            three | WW./B.B/W.. w 0 1 | with hands of 0 and 1 it is Black's turn
            three | .../.B./... w 3 2 | hands of 3 and 2 do not fit placing in turn, White first
            three | W../.W./... b 1 3 | hands of 1 and 3 do not fit placing in turn, White first
            three | .../.W./... w 3 3 | White has 1 man on the board but has placed 0
            six   | WW./.../..../.../... b 5 6 | White has 2 men on the board but has placed 1
            three | BB./.W./... w 2 2 | Black has 2 men on the board but has placed 1
            three | .../.../... b 2 3 | White has 0 men on the board but has placed 1, and three has no captures
            three | WWW/BB./..B w 0 0 | White has a line and so has won; it cannot be White's turn
            three | WWW/BBB/... b 0 0 | Black has a line and so has won; it cannot be Black's turn
            six | WW./BB./B.../.../... b 0 0 | White has fewer than three men and so has lost; it cannot have just moved
            six | W../BB./B.../.../... w 0 0 | White has fewer than two men, but the game ends when a side has two
            six | .../.../..../.../... b 5 6 | these numbers of men cannot arise: they need a capture before a mill could be closed
            """)
    void anImpossiblePositionNamesTheCause(String variant, String typed, String cause) {
        assertRefused(
                "impossible position: " + cause, () -> Variant.named(variant).position(typed));
    }

    @Test
    void bitboardsAreCheckedToo() {
        String off = "impossible position: a man stands off the 9-point board";
        assertRefused(off, () -> THREE.position(1 << 9, 0, Side.BLACK, 2, 3));
        assertRefused(off, () -> THREE.position(1, 1 << 31, Side.WHITE, 2, 2));
        assertRefused("impossible position: both sides have a man on b3", () -> THREE.position(3, 2, Side.BLACK, 1, 2));
        String hand = "impossible position: a hand holds from 0 to 3 men in three";
        assertRefused(hand, () -> THREE.position(0, 0, Side.WHITE, 4, 4));
        assertRefused(hand, () -> THREE.position(0, 0, Side.BLACK, -1, 0));
    }

    @Test
    void aHandOfNineIsReadButTheNextCharacterIsNoDigit() {
        String board = ".../.../.../....../.../.../... white ";
        assertEquals(Variant.NINE.start(), Variant.NINE.position(board + "9 9"));
        assertThrows(InvalidInputException.class, () -> Variant.NINE.position(board + "9 :"));
    }

    @Test
    void overlongTextIsRefusedInAShortMessage() {
        String longest = ".../.../..." + " ".repeat(1008) + "w 3 3";
        assertEquals(THREE.start(), THREE.position(longest));
        assertRefused(
                "malformed position \".../.../..." + " ".repeat(49) + "...\": it is longer than 1024 characters",
                () -> THREE.position(longest.replace("w", " w")));
    }

    @Test
    void aSideWithTwoMenToMoveHasLost() {
        Position position = SIX.position("WW./BB./B.../.../... w 0 0");
        assertEquals(List.of(), position.moves());
        assertEquals(
                "Black wins, as White has only two men",
                position.result().orElseThrow().toString());
    }

    @Test
    void positionsDifferByMenTurnHandsAndVariant() {
        String men = "WW./BB./B..W/.../...";
        List<Position> positions = List.of(
                SIX.position(men + " w 0 0"),
                SIX.position(men + " b 0 0"),
                SIX.position(men + " b 0 1"),
                SIX.position(men + " w 1 1"),
                SIX.position(men + " w 2 2"),
                SIX.position("BB./WW./W..B/.../... w 0 0"));
        assertEquals(6, positions.stream().map(Position::key).distinct().count());
        assertEquals(6, positions.stream().map(Position::hashCode).distinct().count());
        assertNotEquals(positions.get(0), positions.get(1));
        assertNotEquals(SIX.start(), Variant.SIX_FLYING.start());
    }
}
