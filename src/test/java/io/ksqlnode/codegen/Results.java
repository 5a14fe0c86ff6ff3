package io.ksqlnode.codegen;

import io.ksqlnode.type.Row;
import java.util.ArrayList;
import java.util.List;

/** Keeps what a program gives. */
record Results(int width, List<Row> rows, List<String> failures) implements RowOutput {
  static Results of(RowProgram program, int width, Row input) {
    Results results = new Results(width, new ArrayList<>(), new ArrayList<>());
    program.run(input, results);
    return results;
  }

  @Override
  public Row next() {
    Row row = new Row(width);
    rows.add(row);
    return row;
  }

  @Override
  public void fail(String message) {
    failures.add(message);
  }

  /** The first column of the first row. */
  Object value() {
    return rows.get(0).get(0);
  }
}
