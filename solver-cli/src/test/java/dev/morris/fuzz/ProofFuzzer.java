package dev.morris.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.verify.ProofFile;
import dev.morris.proof.ProofCheck;
import dev.morris.proof.ProofChecker;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** A Jazzer target: any file given as a proof is judged or refused, in words that are safe to print. */
public final class ProofFuzzer {
    private static final int QUICKEST_WIN = 9;

    private ProofFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        try {
            ProofCheck check = ProofChecker.centreWin(ProofFile.read(new ByteArrayInputStream(input)));
            if (check instanceof ProofCheck.Fails fails) {
                assertEquals(Terminal.printable(fails.problem()), fails.problem());
            } else {
                assertTrue(((ProofCheck.Holds) check).longestDefence().size() >= QUICKEST_WIN);
            }
        } catch (InvalidInputException refusal) {
            assertEquals(Terminal.printable(refusal.getMessage()), refusal.getMessage());
        }
    }
}
