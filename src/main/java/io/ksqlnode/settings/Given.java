package io.ksqlnode.settings;

import io.ksqlnode.sql.Span;

/** A key and its value as they stand in a file, unchecked. */
record Given(String key, String value, Span span) {}
