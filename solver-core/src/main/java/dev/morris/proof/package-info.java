/**
 * Proofs of outcomes. {@link dev.morris.proof.Prover} writes down strategies from a table as a {@link
 * dev.morris.proof.Certificate}, and {@link dev.morris.proof.ProofChecker} replays them knowing only the rules. Proofs
 * concern positions: the move limit and the repetition rule play no part.
 */
@NullMarked
package dev.morris.proof;

import org.jspecify.annotations.NullMarked;
