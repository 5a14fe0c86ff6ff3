/** A one-node Kafka inside this process, for trying things and for tests. Uses only Kafka. */
@NullMarked
package io.ksqlnode.local;

import org.jspecify.annotations.NullMarked;
