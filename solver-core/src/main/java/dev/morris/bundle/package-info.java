/** The service by which the library finds the {@code morris-tables} jar. It is no part of the API. */
@NullMarked
package dev.morris.bundle;

import org.jspecify.annotations.NullMarked;
