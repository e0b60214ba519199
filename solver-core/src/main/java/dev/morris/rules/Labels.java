package dev.morris.rules;

import org.jspecify.annotations.Nullable;

/** Names a variant that its maker left without a name or a title. */
final class Labels {
    private static final String CUSTOM = "custom";
    private static final String HOUSE_RULES = ", with house rules";

    private Labels() {}

    /**
     * @param same a known variant with the same rules
     * @param base the variant that the rules were changed from
     */
    static void complete(Definition definition, @Nullable Variant same, @Nullable Variant base) {
        String given = definition.text(RuleKey.NAME);
        if (given.isEmpty()) {
            String name = same != null ? same.name() : base != null ? marked(base.name(), "-" + CUSTOM) : CUSTOM;
            definition.with(RuleKey.NAME, name);
        }
        if (definition.text(RuleKey.TITLE).isEmpty()) {
            String own = given.isEmpty() ? "A custom morris game" : given;
            String title = same != null ? same.title() : base != null ? marked(base.title(), HOUSE_RULES) : own;
            definition.with(RuleKey.TITLE, title);
        }
    }

    private static String marked(String label, String mark) {
        String shortened = label.substring(0, Math.min(label.length(), Definition.LONGEST_LABEL - mark.length()));
        return label.endsWith(mark) ? label : shortened + mark;
    }
}
