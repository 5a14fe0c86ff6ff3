/** The KAFKA format: one column, as Kafka's own serializers write it. Uses types. */
@NullMarked
package io.ksqlnode.format.kafka;

import org.jspecify.annotations.NullMarked;
