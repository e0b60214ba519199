/** The rules of the morris games, their exact solution, and analysis built on it. */
@SuppressWarnings({"requires-automatic", "module"})
module dev.morris {
    requires de.siegmar.fastcsv;
    requires static org.jspecify;
    requires static it.unimi.dsi.fastutil.core; // The jar carries its own copy of this and the next.
    requires static chardet4j;

    exports dev.morris;
    exports dev.morris.rules;
    exports dev.morris.tablebase;
    exports dev.morris.proof;
    exports dev.morris.analysis;
    exports dev.morris.diagram;
    exports dev.morris.record;
    exports dev.morris.play;
    exports dev.morris.bundle to
            dev.morris.tables;

    uses dev.morris.bundle.TableBundle;
}
