package io.ksqlnode.function;

/**
 * What the reference page and {@code DESCRIBE FUNCTION} say of a function.
 *
 * @param category the heading that it stands under
 * @param example a call, in SQL; empty if there is none
 * @param result what the example gives, in SQL; empty if that varies
 */
public record Description(String category, String text, String example, String result) {}
