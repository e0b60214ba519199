package dev.morris.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.rules.Variant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VariantsCommandTest {
    @Test
    void everyVariantIsListedWithItsRules() {
        String text = Run.of("variants").assertDone().out();
        for (Variant variant : Variant.all()) {
            assertTrue(text.contains(variant.name() + " ") && text.contains(variant.description()), variant.name());
        }
    }

    @Test
    void jsonListsThemInTheSameOrder() {
        List<?> listed = (List<?>) Run.of("variants", "--json").json().get("variants");
        assertEquals(
                Variant.all().stream().map(Variant::name).toList(),
                listed.stream().map(each -> ((Map<?, ?>) each).get("name")).toList());
    }
}
