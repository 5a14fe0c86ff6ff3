/** The JSON_SR format: JSON under a registered JSON Schema. Uses the JSON and registry packages. */
@NullMarked
package io.ksqlnode.format.jsonschema;

import org.jspecify.annotations.NullMarked;
