package dev.morris.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class PackedValueTest {
    private static final int LONGEST = 252;

    @Test
    void theBestScoreGivesAValueOnePlyLonger() {
        for (int plies = 0; plies <= LONGEST; plies++) {
            int code = PackedValue.ofPlies(plies);
            assertEquals(plies % 2 == 0, PackedValue.isLoss(code));
            assertEquals(plies + 1, PackedValue.plies(PackedValue.ofBestScore(PackedValue.score(code))));
        }
        assertEquals(PackedValue.DRAW, PackedValue.ofBestScore(PackedValue.score(PackedValue.DRAW)));
        assertEquals(PackedValue.LOST, PackedValue.ofBestScore(PackedValue.NO_MOVE_SCORE));
    }

    @Test
    void scoresRiseFromTheQuickestLossToTheQuickestWin() {
        int last = PackedValue.NO_MOVE_SCORE;
        for (int theirWin = 1; theirWin < LONGEST; theirWin += 2) {
            last = above(last, PackedValue.ofPlies(theirWin));
        }
        last = above(last, PackedValue.DRAW);
        for (int theirLoss = LONGEST; theirLoss >= 0; theirLoss -= 2) {
            last = above(last, PackedValue.ofPlies(theirLoss));
        }
    }

    private static int above(int score, int code) {
        assertTrue(PackedValue.score(code) > score, "code " + code);
        return PackedValue.score(code);
    }
}
