package dev.morris.cli.docs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A command of a console block, with the output that the page shows for it. */
record ShownCommand(String command, List<String> output) {
    private static final String PROMPT = "$ ";

    /** Three dots leave text out, except where they are a rank of a position. */
    private static final Pattern ELLIPSIS = Pattern.compile("(?<![./])\\.\\.\\.(?![./])");

    /** The commands of a block. Without prompts, every line is a command. */
    static List<ShownCommand> allOf(Block block) {
        boolean prompts = block.lines().stream().anyMatch(line -> line.startsWith(PROMPT));
        List<ShownCommand> commands = new ArrayList<>();
        for (Iterator<String> lines = block.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            if (prompts && !line.startsWith(PROMPT)) {
                commands.get(commands.size() - 1).output.add(line);
                continue;
            }
            StringBuilder command = new StringBuilder(prompts ? line.substring(PROMPT.length()) : line);
            while (line.endsWith("\\")) {
                line = lines.next();
                command.append('\n').append(line);
            }
            commands.add(new ShownCommand(command.toString(), new ArrayList<>()));
        }
        return commands;
    }

    /** Whether the page shows this output. A page that shows none makes no promise about it. */
    boolean shows(String actual) {
        String shown = String.join("\n", output).stripTrailing();
        String pattern = shown.lines().map(ShownCommand::pattern).collect(Collectors.joining());
        return shown.isEmpty()
                || (actual.stripTrailing() + "\n").replaceAll(" +\n", "\n").matches(pattern);
    }

    boolean showsAnError() {
        return output.stream().anyMatch(line -> line.startsWith("morris: ") || line.contains("\"error\":"));
    }

    private static String pattern(String line) {
        if (line.strip().equals("...")) {
            return "(?sm:.*?^|.*\\z)";
        }
        return Arrays.stream(ELLIPSIS.split(line.stripTrailing(), -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*", "", "\n"));
    }
}
