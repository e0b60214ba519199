package dev.morris.analysis;

import dev.morris.proof.Proof;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One test of one claim: it hands out the tables, and collects the evidence. */
final class Inquiry {
    private final Function<Variant, Tablebase> tables;
    private final List<Evidence> evidence = new ArrayList<>();
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private Optional<Proof> proof = Optional.empty();

    Inquiry(Function<Variant, Tablebase> tables) {
        this.tables = tables;
    }

    /** A count for a sentence, with its thousands marked. */
    static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String decimal(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    Tablebase table(Variant variant) {
        return tables.apply(variant);
    }

    /** Records a figure for programs, and returns it as written for people. */
    String count(String name, long count) {
        counts.put(name, count);
        return number(count);
    }

    void fact(String text) {
        evidence.add(new Evidence.Fact(text));
    }

    void line(String text, Variant variant, List<Move> moves) {
        evidence.add(new Evidence.Line(text, moves, after(variant, moves)));
    }

    void openings(String text, Tablebase table) {
        Position start = table.variant().start();
        evidence.add(new Evidence.Placements(text, start, table.moves(start)));
    }

    void restOn(Proof checked) {
        proof = Optional.of(checked);
    }

    Verdict verdict(Claim claim, boolean holds) {
        return new Verdict(claim, holds, evidence, counts, proof);
    }

    static Position after(Variant variant, List<Move> moves) {
        Position position = variant.start();
        for (Move move : moves) {
            position = position.play(move);
        }
        return position;
    }
}
