/**
 * Where schemas come from, and what the formats that use them share: the wire prefix and the codec.
 * Uses types and the format interfaces.
 */
@NullMarked
package io.ksqlnode.format.registry;

import org.jspecify.annotations.NullMarked;
