package dev.morris.analysis;

import dev.morris.proof.Certificate;
import dev.morris.proof.Proof;
import dev.morris.proof.ProofCheck;
import dev.morris.proof.ProofChecker;
import dev.morris.proof.Prover;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Collects the evidence while one claim is tested, and gives the test its tables. */
final class EvidenceBuilder {
    private final Function<Variant, Tablebase> tables;
    private final List<Evidence> evidence = new ArrayList<>();
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private Optional<Proof> proof = Optional.empty();

    EvidenceBuilder(Function<Variant, Tablebase> tables) {
        this.tables = tables;
    }

    Tablebase table(Variant variant) {
        return tables.apply(variant);
    }

    /** Records a figure for programs, and returns it as written for people. */
    String count(String name, long count) {
        counts.put(name, count);
        return Text.number(count);
    }

    void fact(String text) {
        evidence.add(new Evidence.Fact(text));
    }

    void line(String text, Variant variant, List<Move> moves) {
        Position position = variant.start();
        for (Move move : moves) {
            position = position.play(move);
        }
        evidence.add(new Evidence.Line(text, moves, position));
    }

    void openings(String text, Tablebase table) {
        Position start = table.variant().start();
        evidence.add(new Evidence.Placements(text, start, table.moves(start)));
    }

    /** Whether the start is proved to be a draw. The table only suggests the moves, and the checker decides. */
    boolean provesDraw(Variant variant) {
        Certificate certificate = Prover.prove(table(variant), variant.start());
        ProofCheck check = ProofChecker.check(certificate);
        if (check instanceof ProofCheck.Holds holds) {
            fact("The start of " + variant + " is a " + certificate.outcome() + ", by a proof of "
                    + count(variant + ".answers", holds.answers()) + " answers that was checked by the rules alone.");
        } else if (check instanceof ProofCheck.Fails fails) {
            rejection(variant, fails);
        }
        return check instanceof ProofCheck.Holds && certificate.outcome() == Outcome.DRAW;
    }

    void rejection(Variant variant, ProofCheck.Fails fails) {
        line("The checker rejects this branch: " + fails.problem() + ".", variant, fails.branch());
    }

    void attach(Proof checked) {
        proof = Optional.of(checked);
    }

    Verdict verdict(Claim claim, boolean holds) {
        return new Verdict(claim, holds, evidence, counts, proof);
    }
}
