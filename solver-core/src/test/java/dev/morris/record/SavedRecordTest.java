package dev.morris.record;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.oracle.Setups;
import dev.morris.rules.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Records that the first release saved open, whole, in every release. These files are never written again. */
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
    void aGameThatReviewAnnotated() throws IOException {
        GameRecord game = read(Variant.THREE, "annotated-v1.txt");
        assertEquals(".../.W./... b 2 3", game.start().toString());
        assertEquals(List.of("a2", "c3", "a1", "b1", "c1", "c3-b3"), Setups.notation(game.moves()));
        assertEquals(Optional.of("Café \"Ré\" {1}"), game.title());
    }
}
