/**
 * The solved tables of the small variants. There is nothing to call here: with this jar on the class path or the module
 * path, {@code Tablebase.of} reads them.
 */
@NullMarked
package dev.morris.tables;

import org.jspecify.annotations.NullMarked;
