/** Batched questions to the brokers, and their answers. Uses settings and Kafka's clients. */
@NullMarked
package io.ksqlnode.deploy.cluster;

import org.jspecify.annotations.NullMarked;
