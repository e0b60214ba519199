package dev.morris.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.morris.InvalidInputException;
import dev.morris.cli.prove.ProofReader;
import dev.morris.proof.Certificate;
import dev.morris.proof.ProofCheck;
import dev.morris.proof.ProofChecker;
import dev.morris.rules.Position;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Text;
import java.io.IOException;

/** A Jazzer target: any file given as a proof is refused in words that are safe to print, or is true. */
public final class ProofFuzzer {
    private static final int MOST_POINTS_SOLVED = 12;

    private ProofFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        try {
            Certificate certificate = ProofReader.read(input);
            Position start = certificate.start();
            if (ProofChecker.check(certificate) instanceof ProofCheck.Fails fails) {
                assertEquals(Text.printable(fails.problem()), fails.problem());
            } else if (start.variant().board().size() <= MOST_POINTS_SOLVED) {
                assertEquals(Tablebase.of(start.variant()).probe(start).outcome(), certificate.outcome());
            }
        } catch (InvalidInputException refusal) {
            assertEquals(Text.printable(refusal.getMessage()), refusal.getMessage());
        }
    }
}
