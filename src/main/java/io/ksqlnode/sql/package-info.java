/** Places in SQL text, diagnostics, and (below) the syntax tree and its parser. Uses only type. */
@NullMarked
package io.ksqlnode.sql;

import org.jspecify.annotations.NullMarked;
