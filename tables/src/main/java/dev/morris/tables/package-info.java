/**
 * The solved tables of the small variants, and the endings of Nine Men's Morris. There is nothing to call here: with
 * this jar on the class path or the module path, {@code Tablebase.of} and {@code Tablebase.endings} read them.
 */
@NullMarked
package dev.morris.tables;

import org.jspecify.annotations.NullMarked;
