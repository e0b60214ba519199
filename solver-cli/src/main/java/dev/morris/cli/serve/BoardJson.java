package dev.morris.cli.serve;

import dev.morris.rules.Board;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.util.ArrayList;
import java.util.List;

/** Men and mills by the names of their points, so that a client needs to parse no notation. */
final class BoardJson {
    record BySide<T>(T white, T black) {}

    private BoardJson() {}

    static List<String> names(Board board, int bitboard) {
        List<String> names = new ArrayList<>();
        for (int rest = bitboard; rest != 0; rest &= rest - 1) {
            names.add(board.name(Integer.numberOfTrailingZeros(rest)));
        }
        return names;
    }

    static BySide<List<String>> men(Board board, int white, int black) {
        return new BySide<>(names(board, white), names(board, black));
    }

    static List<List<String>> closedMills(Board board, int white, int black) {
        return board.mills().stream()
                .filter(mill -> (white & mill) == mill || (black & mill) == mill)
                .map(mill -> names(board, mill))
                .toList();
    }

    static BySide<Integer> hands(Position position) {
        return new BySide<>(position.inHand(Side.WHITE), position.inHand(Side.BLACK));
    }
}
