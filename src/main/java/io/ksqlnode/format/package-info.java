/** Bytes to and from rows, with a sub-package per format. Uses types, diagnostics and settings. */
@NullMarked
package io.ksqlnode.format;

import org.jspecify.annotations.NullMarked;
