package dev.morris.cli.serve;

import dev.morris.InvalidInputException;
import dev.morris.cli.render.Json;
import dev.morris.proof.Proof;
import dev.morris.proof.ProofCheck;
import dev.morris.proof.ProofChecker;
import dev.morris.proof.Prover;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.tablebase.Tablebase;
import java.util.List;
import java.util.Optional;

/** The checked proof that the centre wins, and the answer of {@code /api/proof}: one step of it. */
record ProofWalk(Proof proof, ProofCheck.Holds size) {
    static ProofWalk of(Tablebase three) {
        Proof proof = Prover.centreWin(three);
        ProofCheck check = ProofChecker.centreWin(proof);
        if (check instanceof ProofCheck.Holds holds) {
            return new ProofWalk(proof, holds);
        }
        throw new IllegalStateException("the proof does not hold: " + check);
    }

    String stepAfter(List<Move> played) {
        Position position = follow(played);
        Optional<Move> answer = answer(position);
        List<Move> replies = answer.isPresent() ? List.of() : position.moves();
        return Json.object(json -> {
            json.writeNumberField("answers", size.answers());
            json.writeNumberField("replies", size.replies());
            json.writeStringField("answer", answer.map(Move::toString).orElse(null));
            json.writeArrayFieldStart("branches");
            for (Move reply : replies) {
                json.writeStartObject();
                json.writeStringField("move", reply.toString());
                json.writeStringField(
                        "answer", answer(position.play(reply)).orElseThrow().toString());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private Position follow(List<Move> played) {
        Position position = proof.start();
        for (Move move : played) {
            Move answer = answer(position).orElse(move);
            if (!answer.equals(move)) {
                throw new InvalidInputException(move + " leaves the proof, where White plays " + answer);
            }
            position = position.play(move);
        }
        return position;
    }

    private Optional<Move> answer(Position position) {
        return position.turn() == Side.WHITE ? proof.answer(position) : Optional.empty();
    }
}
