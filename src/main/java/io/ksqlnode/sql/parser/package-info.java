/** Text to syntax tree: files, variables and the grammar, whose ANTLR tree stays here. Uses sql. */
@NullMarked
package io.ksqlnode.sql.parser;

import org.jspecify.annotations.NullMarked;
