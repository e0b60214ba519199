package dev.morris.cli.serve;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files, from the jar. */
final class Page {
    /** With no dot but the extension's, and no escape, a path cannot leave the page's folder. */
    private static final Pattern FILE = Pattern.compile("(?:/[a-z-]+){1,2}\\.(html|js|css|svg)");

    private Page() {}

    static Optional<Reply> file(String path) {
        Matcher name = FILE.matcher(path.equals("/") ? "/index.html" : path);
        if (!name.matches()) {
            return Optional.empty();
        }
        try (InputStream in = Page.class.getResourceAsStream("page" + name.group())) {
            return in == null ? Optional.empty() : Optional.of(Reply.file(type(name.group(1)), in.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String type(String extension) {
        return switch (extension) {
            case "svg" -> "image/svg+xml";
            case "js" -> "text/javascript; charset=utf-8";
            default -> "text/" + extension + "; charset=utf-8";
        };
    }
}
