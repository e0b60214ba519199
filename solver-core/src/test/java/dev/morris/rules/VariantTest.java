package dev.morris.rules;

import static dev.morris.oracle.Refusals.assertRefused;
import static dev.morris.oracle.Setups.points;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveState;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The variants and their boards, as data. */
class VariantTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            three              | 8  | 9 points, 3 men a side. A row, column or diagonal wins.
            three-no-centre    | 8  | 9 points, 3 men a side. A row, column or diagonal wins. The first man may not go on b2.
            three-no-diagonals | 8  | 9 points, 3 men a side. A row or column wins.
            nine-holes         | 8  | 9 points, 3 men a side. A row or column wins. A man moves to any empty point.
            achi               | 8  | 9 points, 4 men a side. A row, column or diagonal wins.
            five               | 16 | 16 points, 5 men a side. Each of 8 mills takes a man. No flying.
            five-flying        | 16 | 16 points, 5 men a side. Each of 8 mills takes a man. A side with three men flies.
            six                | 16 | 16 points, 6 men a side. Each of 8 mills takes a man. No flying.
            six-flying         | 16 | 16 points, 6 men a side. Each of 8 mills takes a man. A side with three men flies.
            six-ghana          | 16 | 16 points, 6 men a side. Each of 12 mills takes a man, the 4 connecting lines among them. No flying.
            nine               | 16 | 24 points, 9 men a side. Each of 16 mills takes a man. A side with three men flies.
            """)
    void describesItself(String name, int symmetries, String description) {
        Variant variant = Variant.named(name);
        assertEquals(name, variant.toString());
        assertEquals(description, variant.description());
        assertEquals(symmetries, variant.board().symmetryCount());
        assertEquals(variant.board().size() == 9 ? OptionalInt.of(100) : OptionalInt.empty(), variant.plyLimit());
    }

    @ParameterizedTest
    @MethodSource("dev.morris.rules.Variant#all")
    void hasThePointsMillsAndStartOfTheNaiveRules(Variant variant) {
        NaiveRules naive = new NaiveRules(variant);
        Board board = variant.board();
        List<Integer> mills = naive.mills().stream()
                .map(mill -> Arrays.stream(mill).map(point -> 1 << point).sum())
                .sorted()
                .toList();
        assertEquals(
                naive.names(),
                IntStream.range(0, board.size()).mapToObj(board::name).toList());
        assertEquals(mills, board.mills().stream().sorted().toList());
        assertEquals(naive.start(), NaiveState.of(variant.start()));
        assertEquals(naive.names().size(), Integer.bitCount(board.allPoints()));
    }

    @Test
    void aSlipOfTheKeyboardIsNotReadAsAnotherGame() {
        assertRefused(
                "lines: \"1\" in \"a1 1 c1\" is not a point; write a file from a to w and a rank from 1 to 19, as in b2",
                () -> Variant.parse("based-on = six\nlines = a1 1 c1"));
        assertRefused(
                "blocked: the line before it ends in a backslash, which joins the two",
                () -> Variant.parse("based-on = six\ntitle = Mine \\\nblocked = passes"));
    }

    @Test
    void aMillTakesTheMenThatTheRulesLeaveUnprotected() {
        int topRow = 0b111;
        int loose = 0b1000;
        assertEquals(loose, Variant.SIX.takeable(topRow | loose));
        assertEquals(topRow, Variant.SIX.takeable(topRow));
        assertEquals(0, Variant.parse("based-on = six\ntake-from-mills = never").takeable(topRow));
        assertEquals(0, Variant.THREE.takeable(loose));
    }

    @Test
    void aBoardAnswersForItsPoints() {
        Variant six = Variant.SIX;
        Board board = six.board();
        int d3 = board.point("D3").orElseThrow();
        assertEquals(List.of(8, 3, 2), List.of(d3, board.file(d3), board.rank(d3)));
        assertEquals(points(six, "d4 d2 e3"), board.neighbours(d3));
        assertEquals(points(six, "d4 d3 d2"), board.milled(points(six, "d4 d3 d2 e3 a1")));
        assertEquals(OptionalInt.empty(), board.point("c3"));
        assertThrows(IndexOutOfBoundsException.class, () -> board.transform(16, 1));
    }

    @Test
    void namesAreForgivingAndTitlesAreForPeople() {
        assertSame(Variant.THREE_NO_CENTRE, Variant.named(" Three No_Center "));
        assertEquals("Six Men's Morris with flying", Variant.named("SIXFLYING").title());
        assertRefused("unknown variant \"sxi\": did you mean six?", () -> Variant.named("sxi"));
    }
}
