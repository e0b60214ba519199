package dev.morris.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Rules files as releases 1.1.0 and 1.2.0 read and wrote them. They must keep giving the same games, and the same text, which
 * tables store with a checksum. Never write these fixtures again: add new ones.
 */
class RulesFixturesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures/rules");

    @ParameterizedTest
    @CsvSource({"own-board, 1481854278", "house-rules, 6851329344", "line-game, 2414880", "handicap, 1782765576"})
    void aFileGivesTheSameGameAndIsWrittenTheSame(String name, long sequencesOfNinePlies) throws IOException {
        Path written = FIXTURES.resolve(name + ".written.rules");
        Variant typed = Variant.read(FIXTURES.resolve(name + ".rules"));
        assertEquals(sequencesOfNinePlies, typed.start().perft(9));
        assertEquals(Files.readString(written), typed.toRules());
        assertEquals(typed, Variant.read(written));
        assertEquals(Files.readString(written), Variant.read(written).toRules());
    }

    @Test
    void theBuiltInVariantsKeepTheirPlacesAndTheirText() throws IOException {
        String[] files = (Files.readString(FIXTURES.resolve("built-in.txt")) + "\n"
                        + Files.readString(FIXTURES.resolve("built-in-1.2.txt")))
                .split("(?<=\n)\n", -1);
        assertEquals(19, files.length);
        for (int place = 0; place < files.length; place++) {
            Variant builtIn = Variant.all().get(place);
            assertEquals(files[place], builtIn.toRules());
            assertEquals(builtIn, Variant.parse(files[place]));
        }
    }
}
