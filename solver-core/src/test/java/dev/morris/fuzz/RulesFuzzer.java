package dev.morris.fuzz;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.oracle.NaiveRules;
import dev.morris.oracle.NaiveState;
import dev.morris.oracle.Setups;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import java.util.Set;

/**
 * A Jazzer target: a rules file that is accepted reads back as itself once it is written, and plays as the naive rules
 * do. The reference folder's rules files make a good first corpus.
 */
public final class RulesFuzzer {
    private RulesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Fuzzing.readOrRefuse(() -> {
            try {
                Variant variant = Variant.read(new ByteArrayInputStream(input), "input.rules");
                assertDoesNotThrow(() -> check(variant, new Random(input.length)));
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        });
    }

    private static void check(Variant variant, Random random) {
        Variant saved = Variant.parse(variant.toRules());
        assertEquals(variant, saved);
        assertEquals(variant.hashCode(), saved.hashCode());
        assertEquals(variant.definition(), saved.definition());
        String words = variant.name() + variant.title() + variant.description();
        assertEquals(Text.printable(words), words);
        assertTrue(variant.symmetryCount() <= 16);
        Position position = Setups.afterRandomPlay(variant, random.nextInt(40), random);
        assertEquals(position, variant.position(position.toString()));
        assertEquals(position.moves().size(), position.canonical().moves().size());
        assertEquals(
                new NaiveRules(variant.toRules()).moves(NaiveState.of(position)).keySet(),
                Set.copyOf(Setups.notation(position.moves())));
    }
}
