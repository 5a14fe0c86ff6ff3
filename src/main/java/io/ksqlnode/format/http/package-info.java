/** Calls to a Schema Registry or to Kafka Connect: TLS, timeouts and credentials. Uses sql. */
@NullMarked
package io.ksqlnode.format.http;

import org.jspecify.annotations.NullMarked;
