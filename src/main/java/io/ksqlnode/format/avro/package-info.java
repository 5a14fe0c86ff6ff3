/**
 * The AVRO format: its schemas as SQL types, and the reverse. Uses the binary and registry
 * packages.
 */
@NullMarked
package io.ksqlnode.format.avro;

import org.jspecify.annotations.NullMarked;
