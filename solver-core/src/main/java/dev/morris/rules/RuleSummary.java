package dev.morris.rules;

/** Says a variant's rules in words, from the same data that the moves follow. */
final class RuleSummary {
    private RuleSummary() {}

    static String of(Variant variant) {
        Board board = variant.board();
        StringBuilder text = new StringBuilder(board.size() + " points, " + variant.menPerSide() + " men a side. ");
        int pairs = 0;
        boolean diagonals = false;
        for (int mill : board.mills()) {
            int first = Integer.numberOfTrailingZeros(mill);
            int second = Integer.numberOfTrailingZeros(mill & (mill - 1));
            pairs += Integer.bitCount(mill) == 2 ? 1 : 0;
            diagonals |= board.file(first) != board.file(second) && board.rank(first) != board.rank(second);
        }
        if (variant.captures()) {
            text.append("Each of ").append(board.mills().size()).append(" mills takes a man");
            text.append(pairs > 0 ? ", the " + pairs + " connecting lines among them." : ".");
            text.append(variant.flying() ? " A side with three men flies." : " No flying.");
        } else {
            text.append(diagonals ? "A row, column or diagonal wins." : "A row or column wins.");
            text.append(variant.flying() ? " A man moves to any empty point." : "");
        }
        for (int rest = variant.bannedOpenings(); rest != 0; rest &= rest - 1) {
            text.append(" The first man may not go on ");
            text.append(board.name(Integer.numberOfTrailingZeros(rest))).append('.');
        }
        return text.toString();
    }
}
