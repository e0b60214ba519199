/** Solved tables, which {@code dev.morris} finds by itself. There is nothing to call here. */
module dev.morris.tables {
    requires static org.jspecify;
    requires dev.morris;

    provides dev.morris.bundle.TableBundle with
            dev.morris.tables.Tables;
}
