package dev.morris.record;

import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Records are parsed from a position, and written so that they read back as they were. */
class GameRecordTest {
    private static final Position CENTRE = THREE.start().play("b2");
    private static final Variant EVERY_OPTION = Variant.parse("""
            men = 5
            lines = a19 l19 w19, a10 l10 w10, a1 l1 w1, a1 a10 a19, l1 l10 l19, w1 w10 w19
            paths = w1 u3 s5
            jumps = yes
            move-while-placing = yes
            double-mill = two
            blocked = passes
            banned-openings = l10
            """);

    @Property(seed = "1", tries = 200)
    void aSavedGameReadsBack(@ForAll long seed, @ForAll String name) {
        Random random = new Random(seed);
        Variant variant = Variant.all().get(random.nextInt(Variant.all().size()));
        variant = random.nextBoolean() ? variant : EVERY_OPTION;
        Position start = playedOn(Game.of(variant), random.nextInt(3), random).position();
        Game game = playedOn(Game.from(start), random.nextInt(120), random);
        GameRecord saved = GameRecord.of(game).withTag("White", name + "\\\"] { ”] “ ]\\”");
        GameRecord read = GameRecord.parse(variant.start(), saved.toString());
        assertEquals(game, read.game());
        assertEquals(game, GameRecord.parse(saved.toString()).game());
        assertEquals(saved.tags().get("White"), read.tags().get("White"));
    }

    @Test
    void writesASetUpGameThatBlackBegins() {
        assertEquals(
                "[Variant \"three\"]\n[Position \".../.W./... b 2 3\"]\n\n1... a1\n2. c3 a3\n*\n",
                GameRecord.parse(CENTRE, "1. a1 c3 2. a3").toString());
    }

    @Test
    void aSetUpGameOnSanmillsBoardHasItsTags() {
        Position start = Variant.NINE.position("WW./B.B/.../.....W/W../.B./... w 0 0");
        String saved = GameRecord.of(Game.from(start)).toString();
        assertTrue(saved.contains("[FEN \"" + start.fen().orElseThrow() + "\"]\n[SetUp \"1\"]\n"), saved);
        assertEquals(saved, GameRecord.parse(saved).toString());
    }

    @Test
    void onlyMovesFromAGivenStartMustBeWhole() {
        String text = "[Variant \"six\"] a5 b4 c5 c4 e5";
        assertEquals("e5", GameRecord.parse(text).tags().get("HalfMove"));
        assertThrows(InvalidInputException.class, () -> GameRecord.parse(Variant.SIX.start(), text));
    }

    @Test
    void aGameThatGoesOnOrIsTakenBackLosesNothing() {
        GameRecord loaded = GameRecord.parse(THREE.start(), "1. b2 {best} a1 2. c3! {why} Black resigns");
        String ending = "{Result was 1-0} {Termination was Black resigned}";
        Map<Game, String> saved = Map.of(
                loaded.game().play("a3"),
                "1. b2 {best} a1\n2. c3! {why} " + ending + " a3",
                loaded.game().undo().play("a2"),
                "1. b2 {best} a1\n2. a2 (2. c3! {why}\n" + ending + ")",
                Game.of(THREE),
                "(1. b2 {best} a1\n2. c3! {why}\n" + ending + ")");
        saved.forEach((game, movetext) -> {
            String text = loaded.continuedAs(GameRecord.of(game)).toString();
            assertEquals("[Variant \"three\"]\n\n" + movetext + "\n*\n", text);
            assertEquals(game, GameRecord.parse(text).game());
            assertEquals(text, GameRecord.parse(text).toString());
        });
    }

    @Test
    void aVariationStandsWhereItPartsAndReadsBack() {
        GameRecord game = GameRecord.parse(THREE.start(), "1. b2 {best} a1 1-0");
        Map.of(
                        "b2", "1. b2 {best} a1",
                        "c3 b2", "1. b2 {best} (1. c3 b2) a1",
                        "b2 a1 c3", "1. b2 {best} a1 (1... a1\n2. c3)")
                .forEach((line, movetext) -> {
                    String text = game.withVariation(GameRecord.parse(THREE.start(), line))
                            .toString();
                    assertTrue(text.endsWith("\n\n" + movetext + "\n1-0\n"), text);
                    assertEquals(game.moves(), GameRecord.parse(text).moves());
                });
        assertThrows(InvalidInputException.class, () -> game.withVariation(GameRecord.parse(CENTRE, "a1")));
    }

    @Test
    void notesFollowAGameToOtherRules() {
        GameRecord game = GameRecord.parse(THREE.start(), "[Variant \"Ours\"] 1. a1 {corner} b2 0-1");
        assertEquals(
                "[Variant \"achi\"]\n[Result \"0-1\"]\n\n1. a1 {corner} b2\n0-1\n",
                game.continuedAs(GameRecord.parse(Variant.ACHI.start(), "a1 b2"))
                        .toString());
    }

    @Test
    void aBlankTextHasNoMoves() {
        assertEquals(CENTRE, GameRecord.parse(CENTRE, " \n").end());
    }

    @Test
    void parsesOneGameFromOneStart() {
        for (String text : List.of("oops", "a1 *\nc3", "[Position \"W../.../... b 2 3\"] a1")) {
            assertThrows(InvalidInputException.class, () -> GameRecord.parse(CENTRE, text));
        }
    }

    @Test
    void refusesTagsThatWouldNotReadBack() {
        for (String name : List.of("", "two words", "position", "Variant")) {
            assertThrows(
                    InvalidInputException.class,
                    () -> GameRecord.of(Game.of(THREE)).withTag(name, "x"));
        }
    }

    private static Game playedOn(Game game, int plies, Random random) {
        while (game.plies() < plies && !game.isOver()) {
            List<Move> moves = game.position().moves();
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }
}
