package dev.morris.cli.prove;

import dev.morris.cli.io.Style;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.render.Words;
import dev.morris.proof.Certificate;
import dev.morris.proof.ProofCheck;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checker's verdict on a certificate, for people and for programs. */
public final class ProofReport {
    /** A proof that holds has replies and a longest defence, and one that fails a branch and a reason. */
    record CheckJson(
            boolean holds,
            Variant variant,
            Position position,
            Side turn,
            Outcome outcome,
            int answers,
            int whiteAnswers,
            int blackAnswers,
            @Nullable Integer replies,
            @Nullable List<Move> longestDefence,
            @Nullable List<Move> branch,
            @Nullable String reason,
            boolean drawRules,
            @Nullable String rules) {}

    private ProofReport() {}

    static void print(Terminal terminal, Certificate certificate, ProofCheck check) {
        Position start = certificate.start();
        if (!(check instanceof ProofCheck.Holds holds)) {
            printFailure(terminal, start, (ProofCheck.Fails) check);
            return;
        }
        Variant variant = start.variant();
        Side winner = certificate.outcome() == Outcome.WIN
                ? start.turn()
                : start.turn().opponent();
        boolean draw = certificate.outcome() == Outcome.DRAW;
        terminal.println(terminal.paint(Style.GREEN, "The proof holds") + ": in " + variant + ", " + start + " is a "
                + certificate.outcome() + (draw ? "." : " for " + start.turn() + "."));
        terminal.println(
                draw
                        ? "Neither side need ever lose: White's strategy has "
                                + Text.count(certificate.answers(Side.WHITE), "answer") + ", and Black's "
                                + Text.number(certificate.answers(Side.BLACK)) + "."
                        : winner + "'s strategy has " + Text.count(certificate.answers(winner), "answer") + ".");
        terminal.println("Replayed against " + Text.count(holds.replies(), "reply") + " by the rules alone.");
        if (!holds.longestDefence().isEmpty()) {
            terminal.println(winner.opponent() + "'s longest defence loses in "
                    + Text.count(holds.longestDefence().size(), "ply") + ":");
            terminal.println(Words.moves(start, holds.longestDefence()));
        }
        terminal.println("This is about the position: the draw rules (move limit, repetition) play no part.");
        if (!variant.isBuiltIn()) {
            terminal.print("\nIt holds under these rules:\n" + variant.toRules());
        }
    }

    public static void printFailure(Terminal terminal, Position start, ProofCheck.Fails fails) {
        terminal.println(terminal.paint(Style.RED, "The proof does not hold") + ": " + fails.problem() + ".");
        terminal.println("The branch that fails: "
                + (fails.branch().isEmpty() ? "the start" : Words.moves(start, fails.branch())));
    }

    static CheckJson json(Certificate certificate, ProofCheck check) {
        Position start = certificate.start();
        int white = certificate.answers(Side.WHITE);
        int black = certificate.answers(Side.BLACK);
        ProofCheck.Holds holds = check instanceof ProofCheck.Holds held ? held : null;
        ProofCheck.Fails fails = check instanceof ProofCheck.Fails failed ? failed : null;
        return new CheckJson(
                holds != null,
                start.variant(),
                start,
                start.turn(),
                certificate.outcome(),
                white + black,
                white,
                black,
                holds == null ? null : holds.replies(),
                holds == null ? null : holds.longestDefence(),
                fails == null ? null : fails.branch(),
                fails == null ? null : fails.problem(),
                /* drawRules= */ false,
                start.variant().isBuiltIn() ? null : start.variant().toRules());
    }
}
