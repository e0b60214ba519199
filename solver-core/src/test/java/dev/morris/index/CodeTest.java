package dev.morris.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class CodeTest {
    private static final int LONGEST = 252;

    @Test
    void theBestScoreGivesAValueOnePlyLonger() {
        for (int plies = 0; plies <= LONGEST; plies++) {
            int code = Code.ofPlies(plies);
            assertEquals(plies % 2 == 0, Code.isLoss(code));
            assertEquals(plies + 1, Code.plies(Code.ofBestScore(Code.score(code))));
        }
        assertEquals(Code.DRAW, Code.ofBestScore(Code.score(Code.DRAW)));
        assertEquals(Code.LOST, Code.ofBestScore(Code.NO_MOVE_SCORE));
    }

    @Test
    void scoresRiseFromTheQuickestLossToTheQuickestWin() {
        int last = Code.NO_MOVE_SCORE;
        for (int theirWin = 1; theirWin < LONGEST; theirWin += 2) {
            last = above(last, Code.ofPlies(theirWin));
        }
        last = above(last, Code.DRAW);
        for (int theirLoss = LONGEST; theirLoss >= 0; theirLoss -= 2) {
            last = above(last, Code.ofPlies(theirLoss));
        }
    }

    private static int above(int score, int code) {
        assertTrue(Code.score(code) > score, "code " + code);
        return Code.score(code);
    }
}
