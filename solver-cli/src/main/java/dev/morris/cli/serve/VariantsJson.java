package dev.morris.cli.serve;

import dev.morris.rules.Board;
import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The answer of {@code /api/variants}: what it takes to offer a variant and to draw its board.
 *
 * @param source the text of a rules file that was sent, comments and all
 */
record VariantsJson(List<Item> variants, @Nullable String source) {
    /**
     * @param lines each pair of neighbours
     * @param text the variant as a rules file
     * @param shortfall what the server has in place of a whole table
     */
    record Item(
            String name,
            String title,
            String description,
            Optional<RuleSwitch> switch_,
            List<Point> points,
            List<List<String>> lines,
            List<List<String>> mills,
            RulesLink link,
            Map<String, String> definition,
            String text,
            boolean hasValues,
            Optional<String> shortfall) {}

    record Point(String name, int file, int rank) {}

    static VariantsJson of(List<Variant> variants, Tables tables) {
        return new VariantsJson(
                variants.stream().map(variant -> item(variant, tables)).toList(), null);
    }

    static VariantsJson ofFile(Variant variant, String source, Tables tables) {
        return new VariantsJson(List.of(item(TrueName.of(variant), tables)), source.replace("\uFEFF", ""));
    }

    private static Item item(Variant variant, Tables tables) {
        Board board = variant.board();
        List<Point> points = new ArrayList<>();
        List<List<String>> lines = new ArrayList<>();
        for (int point = 0; point < board.size(); point++) {
            points.add(new Point(board.name(point), board.file(point), board.rank(point)));
            for (int later = point + 1; later < board.size(); later++) {
                if ((board.neighbours(point) & (1 << later)) != 0) {
                    lines.add(List.of(board.name(point), board.name(later)));
                }
            }
        }
        return new Item(
                variant.name(),
                variant.title(),
                variant.description(),
                RuleSwitch.of(variant),
                points,
                lines,
                board.mills().stream().map(mill -> BoardJson.names(board, mill)).toList(),
                RulesLink.of(variant),
                variant.definition(),
                variant.toRules(),
                tables.hasValues(variant),
                tables.shortfall(variant));
    }
}
