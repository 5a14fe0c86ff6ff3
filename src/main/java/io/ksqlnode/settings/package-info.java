/**
 * Every setting, declared once, and the files, environment and flags that give them values.
 *
 * <p>May use {@code type} and {@code sql}.
 */
@NullMarked
package io.ksqlnode.settings;

import org.jspecify.annotations.NullMarked;
