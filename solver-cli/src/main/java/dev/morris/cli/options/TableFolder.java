package dev.morris.cli.options;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.io.UserFiles;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The folder that {@code MORRIS_TABLES} names. Its tables are known by the rules that they hold, whatever their names. */
public final class TableFolder {
    private static final String VARIABLE = "MORRIS_TABLES";

    private final Path folder;
    private final Terminal terminal;

    private TableFolder(Path folder, Terminal terminal) {
        this.folder = folder;
        this.terminal = terminal;
    }

    /** The folder, if the variable is set. */
    public static Optional<TableFolder> of(Terminal terminal) {
        return terminal.variable(VARIABLE).map(name -> new TableFolder(UserFiles.path(name), terminal));
    }

    /** The name that we suggest for a variant's table. */
    static String fileName(Variant variant) {
        return variant.name().replaceAll("^-|[^\\p{L}\\d-]+", "_") + ".morris";
    }

    Path usualPlace(Variant variant) {
        return folder.resolve(fileName(variant));
    }

    /** The fullest table of a variant. A whole one in the usual place saves opening the others. */
    public Optional<Path> find(Variant variant) {
        Path usual = usualPlace(variant);
        if (usual.toFile().isFile()) {
            try (Tablebase table = Tablebase.open(usual)) {
                if (table.variant().equals(variant) && table.isComplete()) {
                    return Optional.of(usual);
                }
            } catch (TableException unusable) {
                // The search of the whole folder reports it.
            }
        }
        return Optional.ofNullable(all().get(variant));
    }

    /** The fullest table of each variant. Other files are passed over, and damaged tables with a note. */
    public Map<Variant, Path> all() {
        // What is listed but does not exist is a link, perhaps to a disk that is not mounted.
        File[] files = folder.toFile().listFiles(file -> file.isFile() || !file.exists());
        if (files == null) {
            throw new TableException(
                    Reason.MISSING, VARIABLE + " is " + folder + ", which is no folder that can be read");
        }
        Arrays.sort(files);
        Map<Variant, Path> fullest = new LinkedHashMap<>();
        Map<Variant, Integer> mostSectors = new HashMap<>();
        for (File file : files) {
            try (Tablebase table = Tablebase.open(file.toPath())) {
                int sectors = table.sectors().size();
                if (sectors > mostSectors.getOrDefault(table.variant(), 0)) {
                    mostSectors.put(table.variant(), sectors);
                    fullest.put(table.variant(), file.toPath());
                }
            } catch (TableException unusable) {
                if (unusable.reason() != Reason.NOT_A_TABLE && unusable.reason() != Reason.EMPTY) {
                    terminal.note("morris: passing over a file in " + VARIABLE + ": " + unusable.getMessage());
                }
            }
        }
        return fullest;
    }
}
