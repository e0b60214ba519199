package dev.morris.cli.prove;

import dev.morris.cli.io.Style;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.render.Json;
import dev.morris.cli.render.Words;
import dev.morris.proof.Certificate;
import dev.morris.proof.ProofCheck;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Outcome;
import dev.morris.text.Text;

/** The checker's verdict on a certificate, for people and for programs. */
public final class ProofReport {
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
                                + Words.count(certificate.answers(Side.WHITE), "answer") + ", and Black's "
                                + Text.number(certificate.answers(Side.BLACK)) + "."
                        : winner + "'s strategy has " + Words.count(certificate.answers(winner), "answer") + ".");
        terminal.println("Replayed against " + Words.count(holds.replies(), "reply") + " by the rules alone.");
        if (!holds.longestDefence().isEmpty()) {
            terminal.println(winner.opponent() + "'s longest defence loses in "
                    + Words.count(holds.longestDefence().size(), "ply") + ":");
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

    static String json(Certificate certificate, ProofCheck check) {
        return Json.object(json -> {
            json.writeBooleanField("holds", check instanceof ProofCheck.Holds);
            Json.position(json, certificate.start());
            json.writeStringField("outcome", certificate.outcome().toString());
            int white = certificate.answers(Side.WHITE);
            int black = certificate.answers(Side.BLACK);
            json.writeNumberField("answers", white + black);
            json.writeNumberField("whiteAnswers", white);
            json.writeNumberField("blackAnswers", black);
            if (check instanceof ProofCheck.Holds holds) {
                json.writeNumberField("replies", holds.replies());
                Json.moves(json, "longestDefence", holds.longestDefence());
            } else if (check instanceof ProofCheck.Fails fails) {
                Json.moves(json, "branch", fails.branch());
                json.writeStringField("reason", fails.problem());
            }
            json.writeBooleanField("drawRules", false);
            Variant variant = certificate.start().variant();
            if (!variant.isBuiltIn()) {
                json.writeStringField("rules", variant.toRules());
            }
        });
    }
}
