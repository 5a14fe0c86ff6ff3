/**
 * How a function is declared, found by name, and bound to the types of a call's arguments. Uses
 * {@code type}.
 */
@NullMarked
package io.ksqlnode.function;

import org.jspecify.annotations.NullMarked;
