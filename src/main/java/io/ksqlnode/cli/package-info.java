/** The command line. It only parses and prints, and may use every other package. */
@NullMarked
package io.ksqlnode.cli;

import org.jspecify.annotations.NullMarked;
