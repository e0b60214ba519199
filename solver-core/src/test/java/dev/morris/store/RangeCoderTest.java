package dev.morris.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RangeCoderTest {
    @Property(seed = "1", tries = 300)
    void anyBitsReadBack(@ForAll long seed) {
        Random random = new Random(seed);
        int[] bits = bits(random.nextInt(1 << random.nextInt(17)), Math.pow(random.nextDouble(), 3), random);
        int[] context = {BitCoder.FRESH};
        byte[] bytes = encode(bits);
        RangeDecoder decoder = new RangeDecoder().start(bytes, 0, bytes.length);
        for (int bit : bits) {
            assertEquals(bit, decoder.code(context, 0, 0));
        }
    }

    @Test
    void skewedBitsTakeLittleMoreThanTheirEntropy() {
        double chance = 0.1;
        double entropy = -(chance * Math.log(chance) + (1 - chance) * Math.log(1 - chance)) / Math.log(2);
        int length = encode(bits(80_000, chance, new Random(1))).length;
        assertTrue(length < 1.03 * entropy * 10_000, length + " bytes");
    }

    private static int[] bits(int count, double chanceOfOne, Random random) {
        return random.doubles(count)
                .mapToInt(draw -> draw < chanceOfOne ? 1 : 0)
                .toArray();
    }

    private static byte[] encode(int[] bits) {
        int[] context = {BitCoder.FRESH};
        RangeEncoder encoder = new RangeEncoder();
        for (int bit : bits) {
            encoder.code(context, 0, bit);
        }
        int length = encoder.finish();
        return Arrays.copyOf(encoder.bytes(), length);
    }
}
