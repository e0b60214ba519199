package dev.morris.cli.io;

import java.util.regex.Pattern;

/** The ways in which text can stand out on a terminal. */
public enum Style {
    BOLD(1),
    DIM(2),
    RED(31),
    GREEN(32),
    YELLOW(33);

    private static final char ESCAPE = 27;
    private static final Pattern CODE = Pattern.compile(ESCAPE + "\\[\\d+m");

    private final int code;

    Style(int code) {
        this.code = code;
    }

    String apply(String text) {
        return ESCAPE + "[" + code + "m" + text + ESCAPE + "[0m";
    }

    /** The columns that text takes up, whether it is painted or not. */
    public static int width(String text) {
        return CODE.matcher(text).replaceAll("").length();
    }
}
