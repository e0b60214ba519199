package dev.morris.cli.serve;

import static dev.morris.cli.serve.Client.SHARED;
import static dev.morris.cli.serve.Client.assertRefused;
import static dev.morris.cli.serve.Client.each;
import static dev.morris.cli.serve.Client.json;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.morris.cli.Run;
import dev.morris.rules.Variant;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users' rules, and the variants that have no whole table. */
class RulesApiTest {
    @Test
    void solvesHouseRulesAsTheCommandLineDoes() throws Exception {
        Map<String, Object> expected =
                Run.of("probe", "five", "--rule", "blocked=passes", "--json").json();
        assertEquals(expected, SHARED.api("probe", "variant", "five", "rules", "blocked=passes"));
        assertEquals(expected, SHARED.api("probe", "rules", "based-on = five\nblocked = passes"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        based-on = six; flying = yes                       | six-flying | ''
        based-on = six; Blocked = PASSES; flying = yes     | six        | flying=yes;blocked=passes
        based-on = three; move-limit = none; name = a\\\\b | three      | name=a\\\\b;move-limit=none
        men = 3; lines = a1 b1 c1, a2 b2 c2                | ''         | men=3;lines=a1 b1 c1, a2 b2 c2
        """)
    void linksToRulesByWhatTheyChange(String file, String base, String changes) {
        Variant variant = Variant.parse(file.replace(';', '\n'));
        RulesLink link = RulesLink.of(variant);
        assertEquals(new RulesLink(base, changes.replace(';', '\n')), link);
        assertEquals(variant.definition(), link.read().definition());
    }

    @Test
    void readsAPostedRulesFileAndNamesItsFaults() throws Exception {
        Object variants = json(200, SHARED.post("api/variants?name=club.rules", "based-on = six\r\nmen = 4\r\n"))
                .get("variants");
        assertEquals(List.of("club"), each(variants, "name"));
        assertRefused(400, "did you mean", SHARED.post("api/variants", "based-on = six\nflyng = yes"));
        assertRefused(400, "(line 3)", SHARED.post("api/variants", "based-on = six\n# men\nMove Limit: 0\nmen = 4"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        based-on = five-flying; flying = no; blocked = passes | five-custom
        based-on = five-flying; blocked = passes              | five-flying-custom
        based-on = six; men = 4                               | six-custom
        based-on = six; name = six; jumps = yes               | six-custom
        based-on = six; name = six; flying = yes              | six-flying
        based-on = six; name = ours; flying = yes             | ours
        """)
    void givesRulesNoNameThatClaimsOthers(String file, String name) throws Exception {
        Map<String, Object> answer = json(200, SHARED.post("api/variants", file.replace(';', '\n')));
        assertEquals(List.of(name), each(answer.get("variants"), "name"));
        assertEquals(file.replace(';', '\n'), answer.get("source"));
    }

    @Test
    void refusesASideLineThatIsNoneOfTheGame() throws Exception {
        for (String lines : List.of("b2", "2+c3", "1")) {
            assertRefused(
                    400, "each of the lines", SHARED.post("api/record?variant=three&moves=b2&lines=" + lines, ""));
        }
        assertRefused(400, "occupied", SHARED.post("api/record?variant=three&moves=b2&lines=1+b2", ""));
    }

    @Test
    void opensNoFileThatARequestNames(@TempDir Path folder) throws Exception {
        String file = Files.writeString(folder.resolve("my.rules"), "based-on = three\n")
                .toString();
        assertRefused(400, "unknown variant", SHARED.get("api/probe", "variant", file));
        assertRefused(400, "unknown variant", SHARED.get("api/probe", "rules", "based-on = " + file));
        assertRefused(400, "unknown key", SHARED.get("api/probe", "rules", file));
    }

    @Test
    void playsALargeGameWithoutValues() throws Exception {
        Map<String, Object> game = SHARED.api("game", "variant", "twelve", "moves", "a7");
        assertNull(game.get("outcome"));
        assertEquals(23, each(game.get("moves"), "move").size());
        Object reply = SHARED.api("choose", "variant", "twelve", "moves", "a7 g1 d7", "level", "6", "seed", "1")
                .get("move");
        assertEquals("g7", reply);
        assertRefused(404, "morris solve twelve", SHARED.get("api/choose", "variant", "twelve", "level", "hard"));
    }

    @Test
    void ratesTheMovesThatReachTheEndings() throws Exception {
        String sixAgainstThree = "WW./BB./B../B....W/..B/B../... w 0 0";
        Map<String, Object> game = SHARED.api("game", "variant", "nine", "position", sixAgainstThree);
        assertNull(game.get("outcome"));
        for (Object listed : (List<?>) game.get("moves")) {
            Map<?, ?> move = (Map<?, ?>) listed;
            String notation = String.valueOf(move.get("move"));
            if (move.get("capture") == null) {
                assertNull(move.get("outcome"), notation);
                continue;
            }
            Map<String, Object> after =
                    SHARED.api("probe", "variant", "nine", "position", sixAgainstThree, "moves", notation);
            assertEquals(
                    Arrays.asList(
                            Map.of("win", "loss", "loss", "win", "draw", "draw").get(after.get("outcome")),
                            after.get("plies") instanceof Long plies ? plies + 1 : null),
                    Arrays.asList(move.get("outcome"), move.get("plies")));
        }
        assertFalse(each(game.get("moves"), "capture").stream().allMatch(capture -> capture == null));
    }

    @Test
    void cutsAGameToWhatTheRulesAllow() throws Exception {
        Map<String, Object> game =
                SHARED.api("game", "variant", "picaria", "moves", "a1 c3 e1", "ply", "2", "cut", "yes");
        assertEquals(List.of("a1"), each(game.get("record"), "move"));
        assertEquals(
                Map.of("plies", 2L, "reason", "c3 is illegal: in picaria no man may be placed on c3"), game.get("cut"));
    }

    @Test
    void namesTheVariantsThatAnUnreadableFileFits() throws Exception {
        String forfeitFirst = "[Event \"Forfeit\"]\n\n1-0\n\n[Event \"Played\"]\n1. a7 c5 *\n";
        assertEquals(
                List.of("nine", "twelve", "lasker"),
                json(200, SHARED.post("api/games?variant=three", forfeitFirst)).get("fits"));
    }

    @Test
    void readsEveryGameOfAFileUnderItsOwnRules() throws Exception {
        String file = """
                [White "Ann"]
                [Variant "six"]
                1. a5 b4 *

                [Variant "six"]
                1. a5 a5 *

                [Event "No tag"]
                1. b2 *
                """;
        Object games = json(200, SHARED.post("api/games?variant=three", file)).get("games");
        assertEquals(Arrays.asList("a5 b4", null, "b2"), each(games, "moves"));
        assertEquals(Arrays.asList("Ann", null, null), each(games, "white"));
        assertEquals(Map.of("variant", "six", "rules", ""), each(games, "link").get(0));
        assertEquals(
                "game 2, line 6, move 1 for Black (ply 2): a5 is illegal: a5 is occupied",
                each(games, "error").get(1));
    }
}
