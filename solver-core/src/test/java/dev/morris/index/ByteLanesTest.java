package dev.morris.index;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ByteLanesTest {
    @Test
    void noPairOfBytesDisturbsTheLanesBesideIt() {
        for (int a = 0; a < 256; a++) {
            for (int b = 0; b < 256; b++) {
                long first = alternating(a, b);
                long second = alternating(b, a);
                assertEquals(alternating(Math.max(a, b), Math.max(a, b)), ByteLanes.max(first, second));
                assertEquals(alternating(a, a), ByteLanes.choose(alternating(1, 0), first, second));
                assertEquals(alternating(a == 0 ? 128 : 0, b == 0 ? 128 : 0), ByteLanes.zeros(first));
            }
        }
    }

    @Test
    void codesAndScoresTurnIntoEachOtherAsTheyDoOneByOne() {
        for (int a = 0; a < 254; a++) {
            for (int b = 0; b < 254; b++) {
                long scores = PackedValue.scores(alternating(a, b));
                assertEquals(alternating(PackedValue.score(a), PackedValue.score(b)), scores);
                byte[] bytes = new byte[ByteLanes.COUNT + 1];
                ByteLanes.write(bytes, 0, scores);
                PackedValue.ofBestScores(bytes, 0, bytes.length);
                assertEquals(
                        alternating(PackedValue.beforeMove(a), PackedValue.beforeMove(b)), ByteLanes.read(bytes, 0));
                assertEquals(PackedValue.LOST, bytes[ByteLanes.COUNT]);
            }
        }
    }

    @Test
    void findsExactlyThePlacesOfAByteInARangeOfAnyLength() {
        Random random = new Random(1);
        for (int length = 0; length < 200; length++) {
            int wanted = random.nextInt(256);
            byte[] bytes = new byte[length + 16];
            for (int i = 0; i < bytes.length; i++) {
                // Bytes that differ in one bit are those that a carry would confuse.
                bytes[i] = (byte) (random.nextInt(1 + length % 40) == 0 ? wanted : wanted ^ 1 << random.nextInt(8));
            }
            int start = random.nextInt(8);
            int[] found = new int[length];
            int count = ByteLanes.findAll(bytes, start, length, wanted, found);
            assertArrayEquals(
                    IntStream.range(0, length)
                            .filter(at -> bytes[start + at] == (byte) wanted)
                            .toArray(),
                    Arrays.stream(found, 0, count).sorted().toArray());
        }
    }

    private static long alternating(int even, int odd) {
        return (odd << 8 | even) * 0x0001000100010001L;
    }
}
