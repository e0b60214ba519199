package dev.morris.rules;

import static dev.morris.oracle.Refusals.assertRefused;
import static dev.morris.oracle.Setups.notation;
import static dev.morris.oracle.Setups.played;
import static dev.morris.oracle.Setups.sliding;
import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading moves: what is forgiven, what is refused, and in which words. */
class MoveTest {
    private final Position position = sliding(SIX, "a5 c5 e3", "b4 c4 d4 a1");

    @Test
    void tellsItsPoints() {
        Move capture = position.move("e3-e5xa1");
        assertEquals(OptionalInt.of(9), capture.from());
        assertEquals(2, capture.to());
        assertEquals(OptionalInt.of(13), capture.capture());
        Move placement = THREE.start().move("b2");
        assertEquals(OptionalInt.empty(), placement.from());
        assertEquals(4, placement.to());
        assertEquals(OptionalInt.empty(), placement.capture());
    }

    @Test
    void movesAreListedByOriginThenTarget() {
        assertEquals(List.of("a5-a3", "c5-e5", "e3-e5xa1", "e3-d3", "e3-e1"), notation(position.moves()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"E3-E5XA1", " e3 - e5 x a1 ", "e3e5xa1", "e3\u2013e5\u00D7a1", "e3\u2212e5xa1", "'e3-e5xa1'"})
    void forgivesCaseSpacingAndTypography(String typed) {
        assertEquals("e3-e5xa1", position.move(typed).toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "e", "5", "e3-", "-e5", "e3--e5", "e3-e5x", "xa1", "e3-e5-e3", "e3-e5xa1xb4xc4", "e333"})
    void malformedNotationGetsAnExample(String typed) {
        assertRefused(
                "malformed move \"" + typed
                        + "\": write a5 to place or a5-c5 to move, and add x and a point to capture",
                () -> position.move(typed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e3-c3    | c3 is not a point of the 16-point board
            z9-e5    | z9 is not a point of the 16-point board
            e33      | e33 is not a point of the 16-point board
            e3-e5xa1xb4 | e3-e5xb4xa1 is illegal: it takes one man, as in e3-e5xa1
            e3-e5xa2 | a2 is not a point of the 16-point board
            e5       | e5 is illegal: White has no men left to place; move one, as in a5-a3
            e1-c1    | e1-c1 is illegal: White has no man on e1
            a1-c1    | a1-c1 is illegal: White has no man on a1
            c5-c4    | c5-c4 is illegal: c4 is occupied
            a5-c5    | a5-c5 is illegal: c5 is occupied
            a5-a5    | a5-a5 is illegal: a5 is occupied
            a5-e5    | a5-e5 is illegal: e5 is not next to a5 along a line
            e3-e5    | e3-e5 closes a mill: name the man to take, as in e3-e5xa1
            c5-e5xa1 | c5-e5xa1 is illegal: it closes no mill, so it takes no man
            e3-e5xc1 | e3-e5xc1 is illegal: Black has no man on c1
            e3-e5xa5 | e3-e5xa5 is illegal: Black has no man on a5
            e3-e5xc4 | e3-e5xc4 is illegal: c4 is safe in a mill; take another man, such as a1
            """)
    void anIllegalMoveNamesTheCause(String typed, String message) {
        assertRefused(message, () -> position.move(typed));
        assertRefused(message, () -> position.play(typed));
    }

    @Test
    void aSideWithFourMenIsToldWhoMayFly() {
        assertRefused(
                "a5-e1 is illegal: e1 is not next to a5 along a line, and only a side with three men flies",
                () -> sliding(Variant.SIX_FLYING, "a5 c5 e3 c2", "b4 c4 a1").play("a5-e1"));
    }

    @Test
    void theSmallBoardHasNoCapturesAndNoMovesAfterALine() {
        Position nearlyWon = played(THREE, "a1 a2 b1 b2").position();
        assertRefused("c1xa2 is illegal: three has no captures", () -> nearlyWon.play("c1xa2"));
        assertRefused(
                "b1-c1 is illegal: White still has 1 man to place; name one point", () -> nearlyWon.play("b1-c1"));
        assertRefused(
                "c2 comes after the end of the game: White wins with three in a line",
                () -> nearlyWon.play("c1").play("c2"));
    }

    @Test
    void aMoveFromAnotherPositionOrBoardIsCheckedAgain() {
        Move centre = THREE.start().move("b2");
        assertRefused(
                "b2 is illegal: b2 is occupied",
                () -> THREE.start().play(centre).play(centre));
        assertRefused(
                "b2 is illegal: it is a move on the 9-point board, not the 16-point board",
                () -> SIX.start().play(centre));
    }

    @Test
    void movesAreEqualWhenTheyReadTheSame() {
        Move centre = THREE.start().move("b2");
        assertEquals(centre, Variant.ACHI.start().move("b2"));
        assertEquals(centre.hashCode(), Variant.ACHI.start().move("b2").hashCode());
        assertNotEquals(centre, THREE.start().move("a1"));
        assertNotEquals(centre.hashCode(), THREE.start().move("a1").hashCode());
        assertNotEquals(centre, SIX.start().move("c4"));
    }
}
