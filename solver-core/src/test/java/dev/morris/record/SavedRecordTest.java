package dev.morris.record;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.oracle.Setups;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** Records that a release saved open, whole, in every later one. These files are never written again. */
class SavedRecordTest {
    private static GameRecord read(Variant variant, String name) throws IOException {
        try (InputStream in = SavedRecordTest.class.getResourceAsStream("/fixtures/" + name)) {
            RecordReader reader = new RecordReader(variant, in);
            GameRecord game = reader.next().orElseThrow();
            assertEquals(Optional.empty(), reader.next());
            return game;
        }
    }

    @Test
    void aGameThatPlaySaved() throws IOException {
        GameRecord game = read(Variant.SIX, "played-v1.txt");
        assertEquals(29, game.moves().size());
        assertEquals("a3-a1xa5", game.moves().get(28).toString());
        assertEquals(
                "White wins, as Black has only two men",
                game.result().orElseThrow().toString());
        assertEquals(Map.of("Black", "Player", "White", "Morris (hard)", "Seed", "1", "Result", "1-0"), game.tags());
    }

    @Test
    void aGameThatCarriesItsRules() throws IOException {
        GameRecord game;
        try (InputStream in = SavedRecordTest.class.getResourceAsStream("/fixtures/house-rules-v2.txt")) {
            game = new RecordReader(in).next().orElseThrow();
        }
        Variant variant = game.start().variant();
        assertEquals("wide", variant.name());
        assertEquals("passes", variant.definition().get("blocked"));
        assertEquals("l1 a19 w10 w1 l19 s5 a10 u3 l10xs5xw1 s5 l1-w1 pass w1-l1xs5", Records.moves(List.of(game)));
        Review review = Review.of(Tablebase.of(variant), game);
        assertEquals(Optional.of(Side.WHITE), review.result().orElseThrow().winner());
        assertEquals(game.moves(), GameRecord.parse(review.annotated()).moves());

        String retyped = "l1 a19 w10 w1 l19 s5 a10 u3 L10 xw1 x s5 s5 l1-w1; Pass; w1-l1xs5";
        assertEquals(game.moves(), GameRecord.parse(variant.start(), retyped).moves());
        assertEquals("l1 w10", Records.moves(Records.read(variant, "Side,Move,Mill\nWhite,l1,no\nBlack,w10,no")));
        String halfMade = "l1 a19 w10 w1 l19 s5 a10 u3 l10xw1";
        assertEquals("l10xw1", Records.read(variant, halfMade).get(0).tags().get("HalfMove"));
    }

    @Test
    void aGameWithItsPlayersAndAResignation() throws IOException {
        GameRecord game = read(Variant.SIX, "resigned-v2.txt");
        assertEquals("a5 b4 c5 c4 e5xb4", Records.moves(List.of(game)));
        assertEquals("Zoë \"Z\" O'Hara", game.tags().get("White"));
        assertEquals("Bob", game.tags().get("Black"));
        assertEquals(Optional.of(Side.BLACK), game.resigned());
        assertEquals(Optional.empty(), game.result());
    }

    @Test
    void aGameThatStopsBeforeACapture() throws IOException {
        GameRecord game = read(Variant.SIX, "half-move-v2.txt");
        assertEquals("a5 b4 c5 c4", Records.moves(List.of(game)));
        assertEquals(Map.of("HalfMove", "e5"), game.tags());
    }

    @Test
    void aGameThatReviewAnnotated() throws IOException {
        GameRecord game = read(Variant.THREE, "annotated-v1.txt");
        assertEquals(".../.W./... b 2 3", game.start().toString());
        assertEquals(List.of("a2", "c3", "a1", "b1", "c1", "c3-b3"), Setups.notation(game.moves()));
        assertEquals(Optional.of("Café \"Ré\" {1}"), game.title());
    }

    @Test
    void aReviewWithASetStartCommentsAndAVariation() throws IOException {
        String text = Files.readString(Path.of("src/test/resources/fixtures/set-start-v3.txt"));
        GameRecord game = GameRecord.parse(text);
        assertEquals(
                ".../.W./..../.../... b 4 4", game.start().variant().start().toString());
        assertEquals(OptionalInt.of(50), game.start().variant().quietPlyLimit());
        assertEquals("a5 b4 c5 c1", Records.moves(List.of(game)));
        assertEquals(
                List.of("?!", "{win in 27 plies; slow: d3 is a win in 13 plies}", "{marked !}", "(b2 c1)"),
                game.notes(2));
    }
}
