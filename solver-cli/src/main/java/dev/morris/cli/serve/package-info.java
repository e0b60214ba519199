/** The explorer: a stateless JSON API over the library, and the page that draws it. */
@NullMarked
package dev.morris.cli.serve;

import org.jspecify.annotations.NullMarked;
