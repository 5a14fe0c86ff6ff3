package io.ksqlnode.query;

import io.ksqlnode.plan.Selection;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.query.output.Printer;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The end of a SELECT. It prints each row or change as it comes, except that a table as it stands
 * is known only when its topics have been read.
 */
final class Results implements Operator {
  private final Shape shape;
  private final boolean gathers;
  private final Printer printer;
  private final BinaryCodec keys;
  private final BinaryCodec values;
  private final Map<Blob, byte[]> table = new LinkedHashMap<>();
  private final ByteSink bytes = new ByteSink();

  /** For each selected column that is a key or a window's bound, which one. */
  private final Map<Integer, Integer> selectedKeys = new HashMap<>();

  private long remaining;

  Results(Selection selection, Output output) {
    shape = selection.root().shape();
    gathers = shape.isTable() && !selection.follows();
    printer = output.printer(shape.values(), shape.firstValue());
    keys = new BinaryCodec(Field.types(shape.columns().subList(0, shape.firstValue())));
    values = new BinaryCodec(Field.types(shape.values()));
    remaining = selection.limit().orElse(Long.MAX_VALUE);
    if (selection.root() instanceof Project project) {
      List<Expr> all = project.expressions();
      IntStream.range(shape.firstValue(), all.size())
          .filter(column -> all.indexOf(all.get(column)) < shape.firstValue())
          .forEach(column -> selectedKeys.put(column, all.indexOf(all.get(column))));
    }
  }

  /** Whether the LIMIT has been reached. */
  boolean isFull() {
    return remaining == 0;
  }

  /** How many rows of a table it holds. */
  int gathered() {
    return table.size();
  }

  @Override
  public void accept(Event event) {
    if (gathers) {
      gather(event);
    } else if (!event.deleted) {
      print(event.row);
    } else if (shape.isTable() && !isFull()) {
      Row row = new Row(event.row.width());
      selectedKeys.forEach((column, key) -> row.setFrom(column, event.row, key));
      printer.printDeleted(row);
      remaining--;
    }
  }

  @Override
  public void advance(Progress progress) {}

  /** Shows what has been printed. */
  void show() {
    if (!gathers) {
      printer.flush();
    }
  }

  void finish() {
    Row row = new Row(shape.columns().size());
    for (byte[] stored : table.values()) {
      values.read(new ByteSource(stored), row, shape.firstValue());
      print(row);
    }
    printer.finish();
  }

  private void print(Row row) {
    if (!isFull()) {
      printer.print(row);
      remaining--;
    }
  }

  private void gather(Event event) {
    keys.write(event.row, 0, bytes.reset());
    Blob key = Blob.of(bytes.toByteArray());
    if (event.deleted) {
      table.remove(key);
    } else {
      values.write(event.row, shape.firstValue(), bytes.reset());
      table.put(key, bytes.toByteArray());
    }
  }
}
