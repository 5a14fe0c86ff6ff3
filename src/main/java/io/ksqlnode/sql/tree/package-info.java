/** The syntax tree: what a statement says, with no name resolved. Uses type and sql. */
@NullMarked
package io.ksqlnode.sql.tree;

import org.jspecify.annotations.NullMarked;
