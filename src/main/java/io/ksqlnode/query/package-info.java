/** Answers one statement from the topics, as a client. Uses node and all that is above it. */
@NullMarked
package io.ksqlnode.query;

import org.jspecify.annotations.NullMarked;
