/**
 * Sample records, from an Avro schema with {@code arg.properties} or from a declared source's
 * columns. Uses the formats' own writers, and everything above.
 */
@NullMarked
package io.ksqlnode.datagen;

import org.jspecify.annotations.NullMarked;
