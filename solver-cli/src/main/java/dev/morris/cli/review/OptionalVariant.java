package dev.morris.cli.review;

import dev.morris.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Reads {@code review FILE} as a review without a VARIANT. Picocli lets only the last arguments be left out. */
final class OptionalVariant implements IParameterPreprocessor {
    @Override
    public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
        List<String> operands = new ArrayList<>();
        // The first argument is on top of the stack, at its highest index.
        for (int i = args.size() - 1; i >= 0; i--) {
            String arg = args.get(i);
            OptionSpec option = command.optionsMap().get(arg);
            if (arg.startsWith("--rule")) {
                return false;
            } else if (option != null) {
                i -= option.arity().min();
            } else if (!arg.startsWith("--")) {
                operands.add(arg);
            }
        }
        // After "review six", it is the FILE that is missing.
        if (operands.size() == 1 && Variant.all().stream().map(Variant::name).noneMatch(operands::contains)) {
            ((ReviewCommand) command.userObject()).useRecordsOwnRules();
            args.push("");
        }
        return false;
    }
}
