package dev.morris.oracle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.morris.InvalidInputException;
import org.junit.jupiter.api.function.Executable;

/** The assertion that bad input is refused in exactly the expected words. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(String message, Executable action) {
        assertEquals(message, assertThrows(InvalidInputException.class, action).getMessage());
    }
}
