package dev.morris.cli.verify;

import dev.morris.analysis.Evidence;
import dev.morris.analysis.Verdict;
import dev.morris.cli.io.Style;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.prove.ProofReport;
import dev.morris.cli.render.BoardDrawing;
import dev.morris.cli.render.Columns;
import dev.morris.cli.render.PositionView;
import dev.morris.cli.render.Words;
import dev.morris.proof.ProofCheck;
import dev.morris.rules.Position;
import dev.morris.tablebase.RatedMove;
import dev.morris.tablebase.Value;
import dev.morris.text.Text;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Verdicts for people: the claim, its exact test, and the evidence with its boards. */
final class VerdictView {
    private final Terminal terminal;

    VerdictView(Terminal terminal) {
        this.terminal = terminal;
    }

    void print(Verdict verdict) {
        terminal.println(terminal.paint(Style.BOLD, verdict.claim().id() + ": ") + truth(verdict));
        paragraph(verdict.claim().statement());
        terminal.println();
        paragraph("Test: " + verdict.claim().criterion());
        boolean afterFact = false;
        for (Evidence evidence : verdict.evidence()) {
            boolean isFact = evidence instanceof Evidence.Fact;
            terminal.print(isFact && afterFact ? "" : "\n");
            afterFact = isFact;
            paragraph(evidence.text());
            if (evidence instanceof Evidence.Line line) {
                printLine(line);
            } else if (evidence instanceof Evidence.Placements placements) {
                printPlacements(placements);
            }
        }
    }

    void printSummary(List<Verdict> verdicts) {
        Columns columns = new Columns("<<");
        verdicts.forEach(verdict -> columns.row(verdict.claim().id(), truth(verdict)));
        long holding = verdicts.stream().filter(Verdict::holds).count();
        terminal.print("\n\n" + holding + " of " + verdicts.size() + " claims are true:\n" + columns);
    }

    /** The verdict on a saved proof. */
    void print(Position start, ProofCheck check) {
        if (check instanceof ProofCheck.Holds holds) {
            terminal.println(terminal.paint(Style.GREEN, "The proof holds") + ": a first man on b2 wins three.");
            terminal.println("Replayed " + Text.count(holds.answers(), "White move") + " against "
                    + Text.count(holds.replies(), "Black reply") + " by the rules alone.");
            terminal.println("Black's longest defence loses in "
                    + Text.count(holds.longestDefence().size(), "ply") + ":");
            terminal.println(Words.moves(start, holds.longestDefence()));
        } else if (check instanceof ProofCheck.Fails fails) {
            ProofReport.printFailure(terminal, start, fails);
        }
    }

    private void printLine(Evidence.Line line) {
        Position end = line.position();
        terminal.println(Words.moves(end.variant().start(), line.moves()) + "\n");
        terminal.print(BoardDrawing.of(end));
        terminal.println(end + " (" + end.result().map(Object::toString).orElse(end.turn() + " to move") + ")");
    }

    private void printPlacements(Evidence.Placements placements) {
        Position position = placements.position();
        Map<Integer, String> labels = new HashMap<>();
        Set<Value> values = new LinkedHashSet<>();
        for (RatedMove move : placements.moves()) {
            labels.put(move.move().to(), label(move.value()));
            values.add(move.value());
        }
        terminal.println();
        terminal.println(BoardDrawing.of(position.variant().board(), point -> labels.getOrDefault(point, ".")));
        Columns legend = new Columns("<<");
        values.forEach(value -> legend.row(label(value), PositionView.value(terminal, value, position.turn())));
        terminal.print(legend.toString());
    }

    /** "win 9", "draw" or "loss 8". */
    private String label(Value value) {
        String plies = value.plies().isPresent() ? " " + value.plies().getAsInt() : "";
        return terminal.paint(Words.style(value.outcome()), value.outcome() + plies);
    }

    private String truth(Verdict verdict) {
        return verdict.holds() ? terminal.paint(Style.GREEN, "TRUE") : terminal.paint(Style.RED, "FALSE");
    }

    private void paragraph(String text) {
        terminal.println(Words.wrap(List.of(text.split(" ", -1))));
    }
}
