package dev.morris.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts a mistake in the arguments into one line, with the way to mend it. */
final class UsageError {
    private static final int LONGEST_CAUSE = 200;

    private UsageError() {}

    static String explain(ParameterException error) {
        CommandSpec command = error.getCommandLine().getCommandSpec();
        String cause = String.valueOf(error.getMessage());
        String cure = "see '" + command.qualifiedName() + " --help'";
        if (error instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String kind = unmatched.isUnknownOption()
                    ? "unknown option"
                    : command.parent() == null ? "unknown command" : "unexpected argument";
            cause = kind + " '" + unmatched.getUnmatched().get(0) + "'";
            List<String> near = unmatched.getSuggestions();
            if (!near.isEmpty()) {
                cure = "did you mean " + near.get(0) + "?";
            }
        }
        if (cause.length() > LONGEST_CAUSE) {
            cause = cause.substring(0, LONGEST_CAUSE) + "...";
        }
        return Character.toLowerCase(cause.charAt(0)) + cause.substring(1) + "; " + cure;
    }
}
