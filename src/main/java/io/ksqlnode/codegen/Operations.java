package io.ksqlnode.codegen;

import io.ksqlnode.function.operator.Cast;
import io.ksqlnode.function.operator.Casts;
import io.ksqlnode.function.operator.LikeMatcher;
import io.ksqlnode.function.operator.LikePattern;
import io.ksqlnode.function.operator.TimeRounding;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.Operator;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.util.List;

/** Writes the code of one operation. */
final class Operations {
  private final Emitter emitter;
  private final ClassSource source;
  private final Expr.Operation operation;
  private final Operator operator;
  private final List<Expr> operands;
  private final SqlType type;
  private final Slot result;

  Operations(Emitter emitter, Expr.Operation operation) {
    this.emitter = emitter;
    this.source = emitter.source();
    this.operation = operation;
    this.operator = operation.operator();
    this.operands = operation.operands();
    this.type = operation.type();
    this.result = source.local(Form.of(type));
  }

  Code code() {
    return switch (operator) {
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO, NEGATE ->
          new Calculation(emitter).code(operation);
      case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
          new Comparisons(emitter).compare(operator, emitter.emitAll(operands));
      case BETWEEN -> new Comparisons(emitter).between(emitter.emitAll(operands));
      case DISTINCT -> new Comparisons(emitter).distinct(emitter.lenient().emitAll(operands));
      case IS_NULL -> new Comparisons(emitter).isNull(emitter.lenient().emit(operands.get(0)));
      case IN -> new Comparisons(emitter).in(operands);
      case AND -> new Branches(source).and(emitter.emitAll(operands));
      case OR -> new Branches(source).or(emitter.emitAll(operands));
      case COALESCE -> new Branches(source).coalesce(emitter.lenient().emitAll(operands));
      case CASE -> new Branches(source).firstTrue(emitter.emitAll(operands));
      case MATCH -> new Comparisons(emitter).match(emitter.emitAll(operands));
      case NOT -> not(emitter.emit(operands.get(0)));
      case CONCATENATE -> concatenate();
      case LIKE -> like();
      case CAST -> cast(operands.get(0).type(), emitter.emit(operands.get(0)));
      case SUBSCRIPT -> subscript();
      case ARRAY, STRUCT -> construct("Arrays.asList");
      case MAP -> construct("Composites.map");
      case FLOOR_TO -> round("floor");
      case CEIL_TO -> round("ceil");
    };
  }

  private Code not(Code operand) {
    return emitter.unlessNull(List.of(operand), result, result.set("!" + operand.value()));
  }

  private Code concatenate() {
    Code parts = emitter.array(Text.class, operands, false);
    String assignment = result.set("Composites.concatenate(" + parts.value() + ")");
    return emitter.unlessNull(List.of(parts), result, attempt(assignment));
  }

  private Code like() {
    int escape = operands.size() > 2 ? literal(2).codePointAt(0) : LikePattern.NO_ESCAPE;
    List<Code> sides = emitter.emitAll(operands.subList(0, 2));
    String matcher = source.state(LikeMatcher.class, () -> new LikeMatcher(escape));
    String test = matcher + ".matches(" + sides.get(0).value() + ", " + sides.get(1).value() + ")";
    return emitter.unlessNull(sides, result, attempt(result.set(test)));
  }

  private Code cast(SqlType from, Code operand) {
    Form form = result.form();
    if (operand.form().isPrimitive() && form.isPrimitive() && Coercions.canWiden(from, type)) {
      return new Code(operand.statements(), operand.isNull(), form.cast(operand.value()), form);
    }
    String cast = source.constant(Cast.class, Casts.find(from, type).orElseThrow());
    String value = form.unbox(cast + ".apply(" + operand.form().box(operand.value()) + ")");
    return emitter.unlessNull(List.of(operand), result, attempt(result.set(value)));
  }

  private Code subscript() {
    List<Code> parts = emitter.emitAll(operands);
    String base = parts.get(0).value();
    String found =
        operands.get(0).type().kind() == Kind.ARRAY
            ? "Composites.element(" + base + ", " + parts.get(1).value() + ")"
            : base + ".get(" + parts.get(1).as(Object.class) + ")";
    return emitter.unlessNull(parts, result, result.setBoxed(found));
  }

  private Code construct(String factory) {
    Code parts = emitter.lenient().array(Object.class, operands, true);
    return emitter.unlessNull(
        List.of(parts), result, result.set(factory + "(" + parts.value() + ")"));
  }

  private Code round(String direction) {
    Code time = emitter.emit(operands.get(0));
    String unit = source.constant(TimeRounding.class, TimeRounding.valueOf(literal(1)));
    String assignment = result.set(unit + "." + direction + "(" + time.value() + ")");
    return emitter.unlessNull(List.of(time), result, attempt(assignment));
  }

  private String literal(int operand) {
    return String.valueOf(((Expr.Literal) operands.get(operand)).value());
  }

  private String attempt(String statement) {
    return emitter.attempt(operator.symbol(), statement);
  }
}
