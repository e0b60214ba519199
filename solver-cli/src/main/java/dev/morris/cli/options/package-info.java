/** Arguments that several commands share, as Picocli mixins. */
@NullMarked
package dev.morris.cli.options;

import org.jspecify.annotations.NullMarked;
