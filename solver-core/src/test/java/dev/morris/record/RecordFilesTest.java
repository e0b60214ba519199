package dev.morris.record;

import static dev.morris.rules.Variant.NINE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Made-up files, each of a kind that is easy to misread. */
class RecordFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            extra-column.csv            | six   | a5 b4
            multiline-comment.csv       | six   | a5 b4 e1 e3
            multiline-cell.csv          | six   | a5 b4 c5 c4 e5xb4 d4 b4 a3 e3 e1
            two-games.csv               | six   | a5 b4 c5 c4 / e1 e3 a1 a3
            lost-move-bare-numbers.csv  | six   | <line 2, move 2 for White .*White's is missing>
            first-move-typo.txt         | six   | <line 1, .*"al" is not a move.*>
            starts-at-2.txt             | six   | <line 1, .*move 1 is missing>
            titled-games.txt            | six   | a5 b4 c5 c4 / a1 b4 c1 c4
            one-bad-game.pgn            | six   | ~ / a5 b4 / <game 3, line 8, .*a5 is occupied> / a1 b4~
            semicolon-brackets.pgn      | three | a1 a2 b2 c3 c1 a3
            semicolon-words.pgn         | three | a1 a2 b2 c3 c1 a3
            variant-twelve.pgn          | nine  | <line 1: the record is a game of twelve, not of nine>
            variant-title-under-six.pgn | six   | <line 1: the record is a game of nine, not of six>
            ring-pairs.txt              | nine  | <line 1, .*no move in a known notation.*>
            fullwidth-remark.txt        | nine  | a7 b6 d7 d6
            ends-before-capture.pgn     | nine  | a7 b6 d7 d6
            result-in-words.txt         | nine  | a7 b6 d7 d6 g7xb6 f6
            uci-startpos.txt            | nine  | a7 b6 d7 d6 g7xb6 f6
            sanmill-fen-tag.pgn         | nine  | g4-g7xd2
            """)
    void givesTheRightGames(String file, String variant, String expected) throws IOException {
        try (InputStream in = open(file)) {
            String outcomes = Records.outcomes(new RecordReader(Variant.named(variant), in));
            assertTrue(outcomes.matches(expected), outcomes);
        }
    }

    @Test
    void keepsWhatIsNoMove() throws IOException {
        assertEquals("g7", only("ends-before-capture.pgn").tags().get("HalfMove"));
        assertEquals(Optional.of(Side.WHITE), only("result-in-words.txt").resigned());
        assertEquals(
                "WW./B.B/.../.....W/W../.B./... w 0 0",
                only("sanmill-fen-tag.pgn").start().toString());
    }

    private static GameRecord only(String file) throws IOException {
        try (InputStream in = open(file)) {
            return Records.read(NINE, in).get(0);
        }
    }

    private static InputStream open(String file) {
        return RecordFilesTest.class.getResourceAsStream("/records/" + file);
    }
}
