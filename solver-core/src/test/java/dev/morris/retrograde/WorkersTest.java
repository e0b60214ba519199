package dev.morris.retrograde;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class WorkersTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 64})
    void everyNumberIsWorkedOnOnce(int threads) {
        try (Workers workers = new Workers(threads)) {
            for (int count : new int[] {0, 1, 2, 63, 1000, 100_001}) {
                AtomicIntegerArray visits = new AtomicIntegerArray(count);
                workers.forEach(count, (worker, from, to) -> {
                    for (int number = from; number < to; number++) {
                        visits.incrementAndGet(number);
                    }
                });
                for (int number = 0; number < count; number++) {
                    assertEquals(1, visits.get(number));
                }
            }
        }
    }

    @Test
    void aHelpersFailureReachesTheCaller() {
        Error failure = new OutOfMemoryError();
        CountDownLatch helped = new CountDownLatch(1);
        Workers.Task task = (worker, from, to) -> {
            if (worker > 0) {
                helped.countDown();
                throw failure;
            }
            while (helped.getCount() > 0) {
                Thread.onSpinWait();
            }
        };
        try (Workers workers = new Workers(2)) {
            assertSame(failure, assertThrows(Error.class, () -> workers.forEach(2, task)));
        }
    }
}
