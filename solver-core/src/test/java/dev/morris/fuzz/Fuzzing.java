package dev.morris.fuzz;

import dev.morris.InvalidInputException;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.util.Arrays;
import java.util.function.BiConsumer;

/** What the fuzz targets share: every input ends in a result, or in the documented exception with a safe message. */
final class Fuzzing {
    private static final int LONGEST_MESSAGE = 500;

    private Fuzzing() {}

    /** Lets the input's last byte choose the variant, and gives the parser the rest. */
    static void parse(byte[] input, BiConsumer<Variant, byte[]> parser) {
        if (input.length == 0) {
            return;
        }
        int last = input.length - 1;
        Variant variant =
                Variant.all().get(Math.floorMod(input[last], Variant.all().size()));
        readOrRefuse(() -> parser.accept(variant, Arrays.copyOf(input, last)));
    }

    static void readOrRefuse(Runnable parser) {
        try {
            parser.run();
        } catch (InvalidInputException refusal) {
            checkMessage(refusal);
        }
    }

    static void checkMessage(InvalidInputException refusal) {
        String message = refusal.getMessage();
        if (message.length() > LONGEST_MESSAGE || !message.equals(Text.printable(message))) {
            throw new AssertionError("the message is not one short, printable line", refusal);
        }
    }
}
