/** Runs users' tests of their SQL, with no broker. Uses node and all that is above it. */
@NullMarked
package io.ksqlnode.testing;

import org.jspecify.annotations.NullMarked;
