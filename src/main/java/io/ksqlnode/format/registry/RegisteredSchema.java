package io.ksqlnode.format.registry;

/** A version of a subject, with the id that records carry. */
public record RegisteredSchema(int id, SchemaText schema) {}
