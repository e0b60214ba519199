package dev.morris.analysis;

import static dev.morris.rules.Variant.THREE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveSolver;
import dev.morris.oracle.NaiveState;
import dev.morris.oracle.Reference;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Columns against the reference and the naive solver, and tests as people type them. */
class PositionQueryTest {
    private final Tablebase three = Tablebase.of(THREE);

    private static PositionQuery where(String... tests) {
        PositionQuery query = PositionQuery.of(THREE);
        for (String test : tests) {
            query = query.where(test);
        }
        return query;
    }

    @ParameterizedTest
    @ValueSource(strings = {"three", "star", "every-option", "full-board"})
    void theColumnsAreTheReferences(String name) {
        Variant variant = Variant.parse(Reference.rulesFile(name));
        PositionQuery query = PositionQuery.of(variant);
        for (Reference.Row expected : new Reference(name).rows()) {
            Position position = variant.position(expected.position());
            List<?> cells = query.cells(new PositionRow(Tablebase.of(variant), position, 1));
            assertEquals(
                    expected.value(),
                    Character.toUpperCase(cells.get(6).toString().charAt(0))
                            + (cells.get(7) == null ? "" : "" + cells.get(7)));
            assertEquals(expected.moves().size(), cells.get(8));
            for (int i = 0; i < 3; i++) {
                char outcome = "WDL".charAt(i);
                assertEquals(
                        (int) expected.moves().values().stream()
                                .filter(value -> value.charAt(0) == outcome)
                                .count(),
                        cells.get(9 + i));
            }
            assertEquals(
                    expected.moves().isEmpty() ? null : expected.value(),
                    expected.moves().get(cells.get(12)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"three-no-diagonals", "achi", "star"})
    void aZugzwangIsWorseToMoveInThanToWaitIn(String name) {
        Variant variant = Variant.parse(Reference.rulesFile(name));
        List<PositionRow> rows = PositionQuery.of(variant)
                .where("blackHand=0")
                .where("moves>0")
                .rows(Tablebase.of(variant))
                .toList();
        List<NaiveState> states = new ArrayList<>();
        rows.forEach(row ->
                states.addAll(List.of(NaiveState.of(row.position()), NaiveState.of(otherToMove(row.position())))));
        NaiveSolver naive = new NaiveSolver(new NaiveRules(variant), states);
        long zugzwangs = 0;
        for (PositionRow row : rows) {
            int moving =
                    "LDW".indexOf(naive.value(NaiveState.of(row.position())).charAt(0));
            int waiting = "WDL"
                    .indexOf(naive.value(NaiveState.of(otherToMove(row.position())))
                            .charAt(0));
            assertEquals(moving < waiting, row.isZugzwang(), row.position()::toString);
            zugzwangs += moving < waiting ? 1 : 0;
        }
        assertEquals(zugzwangs, PositionQuery.of(variant).where("zugzwang=true").count(Tablebase.of(variant)));
    }

    private static Position otherToMove(Position position) {
        return position.variant()
                .position(
                        position.men(Side.WHITE),
                        position.men(Side.BLACK),
                        position.turn().opponent(),
                        0,
                        0);
    }

    /** The counts are those of the reference's {@code three.json}, or can be had on one's fingers. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            outcome=draw                  ; 1208
            Outcome = DRAW                ; 1208
            outcome!=draw                 ; 4182
            outcome>=draw                 ; 4205
            outcome<draw                  ; 1185
            plies=                        ; 1208
            plies<=1                      ; 2276
            plies<1                       ; 416
            plies!=0                      ; 4974
            best=                         ; 416
            black_hand>0                  ; 2350
            whiteHand>2                   ; 1
            weight=1                      ; 5390
            position='.../.w./...  B 2 3' ; 1
            """)
    void aTestKeepsTheRowsThatPass(String test, long rows) {
        assertEquals(rows, where(test).count(three));
        assertEquals(rows, where(test).rows(three).count());
    }

    @Test
    void aTestOfAPointOrAMoveTellsMirrorImagesApart() {
        assertEquals(8, where("a1=W", "whiteHand=2", "blackHand=2").count(three));
        assertEquals(
                List.of(THREE.start()),
                where("best=B2", "white=0")
                        .rows(three)
                        .map(PositionRow::position)
                        .toList());
        assertEquals(3, where("white=1", "black=0").canonical().count(three));
        assertEquals(2, where("white=1", "turn=black", "weight=4").canonical().count(three));
    }

    @Test
    void aSampleIsDrawnFromTheRowsThatPass() {
        List<PositionRow> rows =
                where("plies=5", "a1=.").sample(20, 1).rows(three).toList();
        assertEquals(20, rows.stream().map(PositionRow::position).distinct().count());
        assertTrue(rows.stream().allMatch(row -> row.value().plies().orElse(0) == 5));
        assertEquals(9, where("white=1", "black=0").sample(20, 1).count(three));
        assertFalse(where().sample(20, 1).samplesSectors(three));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            outcom=draw    ; did you mean outcome?
            colour=white   ; did you mean one of position, turn,
            outcome=drew   ; did you mean draw?
            outcome==draw  ; did you mean outcome=draw?
            outcome draw   ; did you mean outcome=draw?
            plies=>3       ; did you mean plies>=3?
            zugzwang       ; did you mean zugzwang=true?
            zugzwang=ture  ; did you mean true?
            plies=many     ; did you mean a whole number
            plies<         ; did you mean a whole number
            turn<black     ; did you mean = or !=?
            b2=x           ; did you mean W, B or a dot?
            best=z9        ; did you mean a move on this board
            =3             ; did you mean a column
            """)
    void aBadTestSaysWhatWasMeant(String test, String advice) {
        String message = String.valueOf(
                assertThrows(InvalidInputException.class, () -> where(test)).getMessage());
        assertTrue(message.contains(advice), message);
    }

    @Test
    void anotherVariantsTableIsRefused() {
        assertThrows(InvalidInputException.class, () -> where().count(Tablebase.of(Variant.ACHI)));
    }
}
