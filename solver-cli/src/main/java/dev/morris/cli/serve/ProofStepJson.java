package dev.morris.cli.serve;

import dev.morris.InvalidInputException;
import dev.morris.proof.Proof;
import dev.morris.proof.ProofCheck;
import dev.morris.proof.ProofChecker;
import dev.morris.proof.Prover;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The answer of {@code /api/proof}: one step of the proof that the centre wins three.
 *
 * @param answers White's moves in the whole proof
 * @param replies Black's moves in the whole proof
 * @param answer White's move, if it is White's turn
 * @param branches each of Black's moves with White's answer, if it is Black's turn
 */
record ProofStepJson(int answers, int replies, Optional<Move> answer, List<Branch> branches) {
    record Branch(Move move, Move answer) {}

    /** The proof is small enough to make and check for each request. */
    static ProofStepJson after(List<Move> played) {
        Proof proof = Prover.centreWin(Tablebase.of(Variant.THREE));
        ProofCheck check = ProofChecker.centreWin(proof);
        if (!(check instanceof ProofCheck.Holds size)) {
            throw new IllegalStateException("the proof does not hold: " + check);
        }
        Position position = follow(proof, played);
        Optional<Move> answer = answer(proof, position);
        List<Branch> branches = new ArrayList<>();
        for (Move reply : answer.isPresent() ? List.<Move>of() : position.moves()) {
            branches.add(new Branch(reply, answer(proof, position.play(reply)).orElseThrow()));
        }
        return new ProofStepJson(size.answers(), size.replies(), answer, branches);
    }

    private static Position follow(Proof proof, List<Move> played) {
        Position position = proof.start();
        for (Move move : played) {
            Move answer = answer(proof, position).orElse(move);
            if (!answer.equals(move)) {
                throw new InvalidInputException(move + " leaves the proof, where White plays " + answer);
            }
            position = position.play(move);
        }
        return position;
    }

    private static Optional<Move> answer(Proof proof, Position position) {
        return position.turn() == Side.WHITE ? proof.answer(position) : Optional.empty();
    }
}
