package dev.morris.rules;

import static dev.morris.oracle.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.fuzz.RulesFuzzer;
import dev.morris.oracle.RandomRules;
import dev.morris.oracle.Reference;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules files and the builder: what they accept, what they write, and which rules are equal. */
class RulesFileTest {
    private static final String ROTA = """
            title = Römisches Rad
            # A wheel.
            men = 3
            captures = no
            lines = d7 d4 d1, f6 d4 b2, \\
                    g4 d4 a4, f2 d4 b6
            paths = d7 f6 g4 f2 d1 b2 a4 b6 d7
            """;

    @ParameterizedTest
    @MethodSource("dev.morris.rules.Variant#all")
    void aBuiltInVariantIsTheReferencesAndReadsBackAsItself(Variant variant) {
        Variant reference = Variant.parse(Reference.rulesFile(variant.name()));
        assertEquals(variant, reference);
        assertEquals(variant.hashCode(), reference.hashCode());
        assertEquals(variant.definition(), Variant.parse(variant.toRules()).definition());
        assertTrue(reference.isBuiltIn());
        assertEquals(1, Variant.all().stream().filter(variant::equals).count());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void everyEncodingOfNotepadReadsAsACleanFile(String encoding, boolean marked) throws IOException {
        String saved = (marked ? "\uFEFF" : "") + ROTA.strip().replace("\n", "\r\n");
        Variant variant = read(saved.getBytes(Charset.forName(encoding)), "C:\\Games\\wheel.rules.txt");
        assertEquals(Variant.ROTA, variant);
        assertEquals(List.of("wheel", "Römisches Rad"), List.of(variant.name(), variant.title()));
    }

    @Test
    void caseSpacingAndOrderDoNotMatter() {
        for (String typed : List.of(
                ROTA.toUpperCase(Locale.ROOT),
                ROTA.replace("\n", " \t\n"),
                ROTA.replace("\n", "\r"),
                ROTA.replace(" = ", ":").replace(", ", ","),
                ROTA.replace(' ', '\u00A0'),
                ROTA.replace(' ', '\t'),
                ROTA.replace("d7 d4 d1", "d1 d4 d7, d7 d4 d1,"),
                ROTA + "Move Limit = None\ntake_from_mills = If All\nbanned-openings =\n")) {
            assertEquals(Variant.ROTA, Variant.parse(typed), typed);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t# lines = a1 a3, \\", "! Mine \\", "title = C:\\\\", "title = Six \\\n men"})
    void aRuleStandsAfterABackslashThatDoesNotJoinIt(String before) {
        assertEquals(Variant.SIX_FLYING, Variant.parse("based-on = six\n" + before + "\nflying = yes"));
    }

    @ParameterizedTest
    @ValueSource(strings = {", men: 7", ", men = 7", ", men"})
    void aLongTitleThatEndsLikeARuleReadsBack(String end) {
        Variant titled = Variant.SIX.toBuilder().title("x".repeat(91) + end).build();
        assertEquals(titled.definition(), Variant.parse(titled.toRules()).definition());
    }

    @Test
    void aDecomposedAccentIsTheComposedOne() throws IOException {
        Variant variant = read(ROTA.replace("ö", "o\u0308").getBytes(UTF_8), "Mu\u0308hle.rules");
        assertEquals(List.of("Mühle", "Römisches Rad"), List.of(variant.name(), variant.title()));
        Variant longest = Variant.SIX.toBuilder().title("e\u0301".repeat(100)).build();
        assertEquals("é".repeat(100), longest.title());
    }

    @Test
    void aLabelIsShortenedBetweenCharacters() throws IOException {
        String name = "a" + "🎲".repeat(49);
        Variant named = read(ROTA.getBytes(UTF_8), name + "🎲.rules");
        assertEquals(name, named.name());
        assertEquals(
                "a" + "🎲".repeat(46) + "-custom",
                named.toBuilder().jumps(true).build().name());
        Variant titled =
                named.toBuilder().title(name).build().toBuilder().jumps(true).build();
        assertEquals("a" + "🎲".repeat(40) + ", with house rules", titled.title());
    }

    @Test
    void aBaseGivesEveryKeyThatIsNotGivenWhereverItStands() {
        assertEquals(Variant.FIVE_FLYING, Variant.parse("men = 5\nbased-on = six-flying"));
        assertEquals(Variant.THREE, Variant.parse("based-on = three-no-centre\nbanned-openings ="));
        assertTrue(
                Variant.parse("based-on = three\nmove-limit = none").plyLimit().isEmpty());
    }

    @Test
    void eachSetterOfTheBuilderIsAKeyOfTheFile() {
        Variant file = Variant.parse(Reference.rulesFile("every-option"));
        Variant built = Variant.builder(Board.of(file.definition().get("lines"), "", ""))
                .men(5)
                .flying(true)
                .jumps(true)
                .moveWhilePlacing(true)
                .takeFromMills(TakeFromMills.NEVER)
                .doubleMill(DoubleMill.TWO)
                .blocked(Blocked.PASSES)
                .bannedPlacements("b2")
                .bannedOpenings("a1")
                .build();
        assertEquals(file, built);
        assertEquals(
                Variant.parse("based-on = six\ncaptures = no\nfull-board-draws = yes\nmove-limit = 7"),
                Variant.SIX.toBuilder()
                        .captures(false)
                        .fullBoardDraws(true)
                        .moveLimit(7)
                        .build());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "men=5",
                "captures=no",
                "flying=yes",
                "jumps=yes",
                "move-while-placing=yes",
                "banned-openings=a1",
                "banned-placements=a1",
                "take-from-mills=never",
                "take-from-mills=always",
                "double-mill=two",
                "blocked=draws",
                "blocked=passes",
                "full-board-draws=yes",
                "move-limit=50",
                "mills=a1 b2",
                "paths=c5 c4"
            })
    void anyChangedRuleMakesAnotherVariant(String rule) {
        String[] keyAndValue = rule.split("=", -1);
        Variant changed =
                Variant.SIX.toBuilder().rule(keyAndValue[0], keyAndValue[1]).build();
        assertNotEquals(Variant.SIX, changed);
        assertNotEquals(Variant.SIX.start(), changed.start());
        assertNotEquals("six", changed.name());
        assertEquals(changed, Variant.parse("based-on = six\n" + rule));
    }

    @Test
    void labelsDoNotCountButCoordinatesAndHopsDo() {
        Variant renamed = Variant.SIX.toBuilder().name("five").title("Mine").build();
        assertEquals(Variant.SIX, renamed);
        assertFalse(renamed.isBuiltIn());
        assertNotEquals(Variant.ROTA, Variant.parse(ROTA.replace("g4", "h4")));
        String brokenRim = ROTA.replace("f2 d1", "f2, f2 d1");
        assertEquals(Variant.ROTA, Variant.parse(brokenRim));
        assertNotEquals(Variant.parse(ROTA + "jumps = yes"), Variant.parse(brokenRim + "jumps = yes"));
    }

    @Test
    void aBuilderChangesNoVariantThatItHasMade() {
        VariantBuilder builder = Variant.SIX.toBuilder();
        Variant first = builder.flying(true).build();
        assertEquals("five-flying", builder.men(5).build().name());
        assertEquals(Variant.SIX_FLYING.definition(), first.definition());
        assertFalse(Variant.SIX.flying());
    }

    @Test
    void aMoveOfOneBoardIsNotPlayedOnAnotherOfItsSize() {
        Move move = Variant.ROTA.start().move("d4");
        assertNotEquals(Variant.THREE.start().move("b2"), move);
        assertRefused(
                "d4 is illegal: it is a move on another 9-point board",
                () -> Variant.THREE.start().play(move));
    }

    @Provide
    Arbitrary<String> files() {
        return RandomRules.files(6, 14);
    }

    @Property(seed = "1", tries = 500)
    void aDamagedFileIsReadOrRefusedInOneCleanLine(
            @ForAll("files") String file, @ForAll @IntRange(max = 400) int at, @ForAll @IntRange(max = 255) int typo) {
        byte[] bytes = file.getBytes(UTF_8);
        bytes[at % bytes.length] = (byte) typo;
        RulesFuzzer.fuzzerTestOneInput(bytes);
    }

    private static Variant read(byte[] bytes, String fileName) throws IOException {
        return Variant.read(new ByteArrayInputStream(bytes), fileName);
    }
}
