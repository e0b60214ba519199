package dev.morris.proof;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.tablebase.Outcome;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A strategy offered as proof that the side to move at {@code start} wins: one answer for every position that the
 * other side can bring about. The strategy is mere text, so that a forged one can be held too; it means nothing until
 * {@link ProofChecker#centreWin} accepts it. A {@link Certificate} proves any outcome. Immutable and thread-safe.
 *
 * @param start the position that is said to be won by the side to move
 * @param strategy the winner's move in each position, keyed exactly as {@link Position#toString} writes it; the order
 *     is kept
 */
public record Proof(Position start, Map<String, String> strategy) {
    /** Copies the strategy. */
    public Proof {
        strategy = Collections.unmodifiableMap(new LinkedHashMap<>(strategy));
    }

    /**
     * Looks up the winner's move.
     *
     * @param position a position with the winner to move
     * @return the strategy's move there, or empty if it names none
     * @throws dev.morris.InvalidInputException if the move that it names is malformed or illegal
     */
    public Optional<Move> answer(Position position) {
        return Optional.ofNullable(strategy.get(position.toString())).map(position::move);
    }

    /** {@return the same strategy as a certificate, which is what the checker reads} */
    public Certificate toCertificate() {
        Certificate.Builder certificate = Certificate.builder(start, Outcome.WIN);
        strategy.forEach(certificate::answer);
        return certificate.build();
    }
}
