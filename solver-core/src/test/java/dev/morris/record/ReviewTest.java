package dev.morris.record;

import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Result;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import dev.morris.tablebase.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A review tells mistakes from slow moves, applies the draw rules, and says what decided the game. */
class ReviewTest {
    private static final String SHUFFLING = "b2 a1 a2 c2 b3 b1 " + "b3-a3 c2-c3 a3-b3 c3-c2 ".repeat(30);

    @Test
    void tellsAMistakeFromASlowMove() {
        Review review = review(THREE, "b3 b2 a3 c3 c1 a1");
        ReviewedMove opening = review.moves().get(0);
        assertEquals(Value.loss(8), opening.played().value());
        assertEquals("b2", opening.best().move().toString());
        assertEquals(Value.win(9), opening.best().value());
        assertTrue(opening.isMistake());
        assertFalse(opening.isSlow());
        ReviewedMove unblocked = review.moves().get(4);
        assertEquals(Value.loss(2), unblocked.played().value());
        assertTrue(unblocked.isSlow());
        assertFalse(unblocked.isMistake());
    }

    @Test
    void theLastMistakeDecides() {
        Review review = review(THREE, "b3 a1 a3 b1 c3");
        assertEquals(4, review.decidingMove().orElseThrow().ply());
        assertTrue(review.summary().startsWith("2... b1 decided the game: Black turned a "), review.summary());
        assertTrue(review.summary().endsWith(" White wins with three in a line."), review.summary());
    }

    @Test
    void perfectPlayHasNoMarks() {
        Position start = SIX.position("WBW/WWB/BWB./B../.W. w 0 0");
        String line = Tablebase.of(SIX).line(start).stream().map(Move::toString).collect(Collectors.joining(" "));
        Review review = Review.of(Tablebase.of(SIX), GameRecord.parse(start, line));
        assertEquals(119, review.moves().size());
        for (ReviewedMove move : review.moves()) {
            assertEquals(move.played(), move.best());
        }
        assertEquals(Optional.empty(), review.decidingMove());
    }

    @Test
    void saysHowAnUnfinishedGameStands() {
        String opening = "Neither side made a mistake. The game is unfinished; with best play ";
        assertEquals(opening + "White wins in 9 plies.", review(THREE, "").summary());
        assertEquals(opening + "White wins in 8 plies.", review(THREE, "b2").summary());
        assertEquals(opening + "it is a draw.", review(SIX, "a5").summary());
    }

    @Test
    void reviewsToTheEndPastTheMoveLimit() {
        Review review = review(THREE, SHUFFLING);
        assertEquals(126, review.moves().size());
        assertEquals(Result.Reason.MOVE_LIMIT, review.result().orElseThrow().reason());
        assertEquals(Value.DRAW, review.moves().get(99).played().value());
        assertEquals(review.moves().get(9).played(), review.moves().get(101).played());
        assertTrue(review.decidingMove().orElseThrow().ply() <= 100);
        assertTrue(review.remarks()
                .get(0)
                .startsWith("Drawn by the 50-move limit at 50... c2-c3, but the record plays on"));
    }

    @Test
    void remarksOnlyOnMovesAfterTheThirdRepetition() {
        String twice = "[Position \"W.W/.../..../B.B/WB. w 0 0\"] " + "a5-c5 b2-b3 c5-a5 b3-b2 ".repeat(2);
        Review drawn = review(SIX, twice);
        assertEquals(Result.Reason.REPETITION, drawn.result().orElseThrow().reason());
        assertEquals(List.of(), drawn.remarks());
        assertTrue(review(SIX, twice + "a5-c5").remarks().get(0).contains("repetition at 4... b3-b2"));
    }

    @Test
    void remarksOnAResultThatTheMovesDoNotGive() {
        assertEquals(List.of(), review(THREE, "b3 a1 a3 b1 c3 1-0").remarks());
        assertEquals(
                List.of("The record gives the result as 1-0."),
                review(THREE, "b2 1-0").remarks());
        assertEquals(
                List.of("The record gives the result as 0-1, but its moves give 1-0."),
                review(THREE, "b3 a1 a3 b1 c3 0-1").remarks());
    }

    @Test
    void anAnnotatedRecordReadsBack() {
        Review review = review(THREE, "A {long} game\n" + SHUFFLING + "0-1");
        assertTrue(review.annotated().contains("1. b2 {win in 9 plies}\n"), review.annotated());
        Review again = review(THREE, review.annotated());
        assertEquals(review.moves(), again.moves());
        assertEquals(review.annotated(), again.annotated());
    }

    private static Review review(Variant variant, String text) {
        return Review.of(Tablebase.of(variant), GameRecord.parse(variant.start(), text));
    }

    @ParameterizedTest
    @CsvSource({
        "a2 *, true",
        "a2 White resigns, true",
        "a2 Black resigns, false",
        "a2 draw, false",
        "a1 draw, true",
        "a1 0-1, false"
    })
    void aMistakeDecidesOnlyTheResultThatItLeadsTo(String text, boolean decides) {
        Review review = Review.of(Tablebase.of(Variant.THREE), GameRecord.parse(Variant.THREE.start(), text));
        assertEquals(decides, review.decidingMove().isPresent());
        assertEquals(!decides, review.summary().startsWith("No move decided the game."));
    }
}
