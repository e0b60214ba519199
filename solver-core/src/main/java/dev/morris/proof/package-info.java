/**
 * The proof that a first man in the centre wins Three Men's Morris. {@link dev.morris.proof.Prover} writes down White's
 * strategy from a solution, and {@link dev.morris.proof.ProofChecker} replays it knowing only the rules.
 */
@NullMarked
package dev.morris.proof;

import org.jspecify.annotations.NullMarked;
