package dev.morris.rules;

import static dev.morris.oracle.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveState;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A definition that is malformed, impossible or past a limit is refused by its key; one at the limits plays right. */
class RulesRefusalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fliing = yes                       | unknown key "fliing": did you mean flying? (line 2)
            men = 4 / men = 4                  | men: it is given twice (line 3)
            move-limit = 5 / Move Limit = 6    | move-limit: it is given twice (line 3)
            based-on = five                    | based-on: it is given twice (line 2)
            blocked = pases                    | blocked: unknown value "pases": did you mean passes? (line 2)
            flying = true                      | flying: unknown value "true": choose from no, yes (line 2)
            captures = true                    | captures: unknown value "true": choose from yes, no (line 2)
            flying =                           | flying: unknown value "": choose from no, yes (line 2)
            men = 2                            | men: give a number from 3 to 12, not "2" (line 2)
            men = 13                           | men: give a number from 3 to 12, not "13" (line 2)
            men = 4294967302                   | men: give a number from 3 to 12, not "4294967302" (line 2)
            men = 6 # a side                   | men: give a number from 3 to 12, not "6 # a side" (line 2)
            men = 9                            | men: 9 a side do not fit on the 16 points of the board (line 2)
            banned-placements = a1 a3 a5 c1 c5 | men: 6 a side do not fit on the 11 points that banned-placements leaves
            banned-openings = c3               | banned-openings: c3 is not a point of the 16-point board (line 2)
            move-limit = 0                     | move-limit: give a number from 1 to 500, not "0" (line 2)
            move-limit = 501                   | move-limit: give a number from 1 to 500, not "501" (line 2)
            mills = a1                         | mills: "a1" has 1 point; a mill has 2 to 4, and commas go between mills (line 2)
            lines = a1 a3 a5 c5 e5             | lines: "a1 a3 a5 c5 e5" has 5 points; a mill has 2 to 4, and commas go between mills (line 2)
            lines = a1 a3 a1                   | lines: "a1 a3 a1" has a1 twice (line 2)
            paths = a1 a1                      | paths: "a1 a1" has a1 twice in a row (line 2)
            lines = / paths =                  | lines: there is no board; give lines, paths or mills, or based-on (line 2)
            """)
    void aFileIsRefusedWithItsNameTheKeyAndTheCause(String lines, String message) {
        byte[] file = ("based-on = six\n" + lines.replace(" / ", "\n")).getBytes(UTF_8);
        assertRefused("my.rules: " + message, () -> Variant.read(new ByteArrayInputStream(file), "my.rules"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "title = Mine \\\nTake From Mills = never",
                "title = Mine \\\ntake_from_mills = never",
                "title = Mine \\ \r\n\ttake-from-mills\t= never",
                "name: mine \\\ntake-from-mills: never",
                "title = Mine\\\ntake-from-mills never",
                "title = Mine, \\\n  Take from mills\tnever",
                "title = Mine \\\nt\\u0061ke\u2013from-mills = never",
                "title = Mine, \\\n        take-from-mills = never",
                "title = Mine \\\\\\\ntake-from-mills = never",
                "title = Mine \\\n\\\ntake-from-mills = never",
                "title = Game \\\n#2 \\\ntake-from-mills = never"
            })
    void aStrayBackslashSwallowsNoRuleHoweverItIsSpelt(String lines) {
        assertRefused(
                "take-from-mills: the line before it ends in a backslash, which joins the two",
                () -> Variant.parse("based-on = six\n" + lines));
    }

    @Test
    void aLongTitleThatIsBrokenBeforeTheNameOfAKeyReadsBack() {
        String title = "A".repeat(80) + ", men of the north";
        String written = Variant.SIX.toBuilder().title(title).build().toRules();

        assertEquals(
                1,
                written.lines()
                        .filter(line -> line.strip().equals("men of the north"))
                        .count());
        assertEquals(title, Variant.parse(written).title());
    }

    @Test
    void aPointLiesBetweenA1AndW19() {
        assertEquals("w19", Board.of("a1 w19", "", "").name(0));
        for (String point : List.of("x1", "a0", "a20", "a4294967297", "a")) {
            assertRefused(
                    "mills: \"" + point + "\" in \"b2 " + point
                            + "\" is not a point; write a file from a to w and a rank from 1 to 19, as in b2",
                    () -> Board.of("", "", "b2 " + point));
        }
    }

    @Test
    void theBuilderRefusesWhatAFileWould() {
        assertRefused(
                "men: give a number from 3 to 12, not \"-1\"",
                () -> Variant.SIX.toBuilder().men(-1).build());
        assertRefused(
                "men: it is missing; give the number of men a side, from 3 to 12",
                () -> Variant.builder(Variant.SIX.board()).build());
        assertRefused(
                "banned-openings: no point is left for the first man",
                () -> Variant.TSORO_YEMATATU.toBuilder()
                        .bannedPlacements("c3")
                        .bannedOpenings("a1", "b2", "c1", "c2", "d2", "e1")
                        .build());
        assertRefused("based-on: unknown variant \"sxi\": did you mean six?", () -> Variant.parse("based-on = sxi"));
    }

    @Test
    void anEndlessFileIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '#';
            }

            @Override
            public int read(byte[] bytes, int from, int length) {
                return length;
            }
        };
        assertRefused("zero: a rules file has at most 64 KiB", () -> Variant.read(endless, "zero"));
    }

    @Test
    void aBoardPastALimitIsRefused() {
        assertRefused(
                "lines, paths and mills: the board has 25 points, and the limit is 24",
                () -> Board.of("", steps(24) + ", a1 w19", ""));
        assertRefused(
                "lines and mills: the board has 33 mills, and the limit is 32", () -> Board.of("", "", mills(33)));
        assertRefused(
                "lines and paths: the board has 65 steps between neighbours, and the limit is 64",
                () -> Board.of("", steps(65), ""));
    }

    /** With hops and double captures, a position here can have more moves than any of a built-in variant. */
    @ParameterizedTest
    @CsvSource({"if-all, no", "always, yes", "never, yes"})
    void aGameAtEveryLimitPlaysAsTheNaiveRulesDo(String takeFromMills, String lasker) {
        String file = String.join(
                "\n",
                "men = 12",
                "paths = " + steps(64),
                "mills = " + mills(32),
                "move-limit = 500",
                "flying = yes",
                "jumps = yes",
                "double-mill = two",
                "blocked = passes",
                "take-from-mills = " + takeFromMills,
                "move-while-placing = " + lasker);
        Variant variant = Variant.parse(file);
        NaiveRules naive = new NaiveRules(file);
        Random random = new Random(1);
        for (int game = 0; game < 20; game++) {
            Position position = variant.start();
            for (int ply = 0; ply < 80 && !position.isOver(); ply++) {
                Position now = position;
                List<Move> moves = now.moves();
                Map<String, NaiveState> after = moves.stream()
                        .collect(Collectors.toMap(Move::toString, move -> NaiveState.of(now.play(move.toString()))));
                assertEquals(naive.moves(NaiveState.of(now)), after, now::toString);
                assertEquals(moves.size(), now.perft(1));
                position = variant.position(
                        now.play(moves.get(random.nextInt(moves.size()))).toString());
            }
        }
    }

    /** So many steps among 24 points: one path round them all, and then short cuts. */
    private static String steps(int count) {
        return IntStream.rangeClosed(0, 24).mapToObj(RulesRefusalTest::point).collect(Collectors.joining(" "))
                + IntStream.range(24, count)
                        .mapToObj(i -> ", " + point(i) + " " + point(i + 2 + i / 24))
                        .collect(Collectors.joining());
    }

    private static String mills(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> point(i) + " " + point(i + 1) + " " + point(i + 3) + (i < 24 ? "" : " " + point(i + 7)))
                .collect(Collectors.joining(", "));
    }

    private static String point(int number) {
        return (char) ('a' + number % 6) + "" + (1 + number % 24 / 6);
    }
}
