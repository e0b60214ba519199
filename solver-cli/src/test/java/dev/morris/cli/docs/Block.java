package dev.morris.cli.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A fenced block of a Markdown page. The word {@code slow} after its language marks one that takes too long to run, or
 * never ends.
 */
record Block(int line, String language, boolean slow, List<String> lines) {
    private static final String FENCE = "```";

    static List<Block> allOf(Path page) throws IOException {
        List<String> text = Files.readAllLines(page);
        List<Block> blocks = new ArrayList<>();
        int opening = -1;
        for (int at = 0; at < text.size(); at++) {
            if (!text.get(at).strip().startsWith(FENCE)) {
                continue;
            }
            if (opening < 0) {
                opening = at;
            } else {
                List<String> words =
                        List.of(text.get(opening).replace(FENCE, "").strip().split(" +", -1));
                String indent = " {0," + text.get(opening).indexOf(FENCE) + "}";
                List<String> lines = text.subList(opening + 1, at).stream()
                        .map(line -> line.replaceFirst(indent, ""))
                        .toList();
                blocks.add(new Block(opening + 1, words.get(0), words.contains("slow"), lines));
                opening = -1;
            }
        }
        return blocks;
    }
}
