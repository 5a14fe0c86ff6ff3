package io.ksqlnode.function.jar;

import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Calls a user's method for generated code, which cannot name a class of another loader. It holds
 * one instance of the user's class, and serves one thread.
 */
public final class Invoker {
  static final Method INVOKE =
      Stream.of(Invoker.class.getMethods())
          .filter(method -> method.getName().equals("invoke"))
          .findFirst()
          .orElseThrow();

  private final String name;
  private final JavaForm[] arguments;
  private final boolean[] primitive;
  private final JavaForm result;
  private final MethodHandle handle;

  /** One call in a statement. Equal calls have equal sites. */
  record Site(
      String name,
      UdfMethod udf,
      List<SqlType> arguments,
      SqlType result,
      Map<String, String> settings)
      implements Supplier<Invoker> {
    @Override
    public Invoker get() {
      try {
        return new Invoker(this);
      } catch (ReflectiveOperationException | RuntimeException e) {
        throw UserCode.failure(name, e.getCause() == null ? e : e.getCause());
      }
    }

    /** Leaves out the settings, which may be secret. */
    @Override
    public String toString() {
      return name;
    }
  }

  private Invoker(Site site) throws ReflectiveOperationException {
    Method method = site.udf.method();
    MethodHandle bound = MethodHandles.lookup().unreflect(method).asFixedArity();
    if (!Modifier.isStatic(method.getModifiers())) {
      bound = bound.bindTo(site.udf.newInstance(site.name, site.settings));
    }
    int count = site.arguments.size();
    if (method.isVarArgs()) {
      bound =
          bound.asCollector(
              bound.type().lastParameterType(), count - method.getParameterCount() + 1);
    }
    name = site.name;
    arguments = site.arguments.stream().map(JavaForm::of).toArray(JavaForm[]::new);
    primitive = new boolean[count];
    for (int i = 0; i < count; i++) {
      primitive[i] = bound.type().parameterType(i).isPrimitive();
    }
    result = JavaForm.of(site.udf.table() ? new ArrayType(site.result) : site.result);
    handle = bound.asType(MethodType.genericMethodType(count)).asSpreader(Object[].class, count);
  }

  /** Takes the boxed arguments, in an array that it may change. */
  public @Nullable Object invoke(@Nullable Object[] values) {
    try {
      for (int i = 0; i < values.length; i++) {
        if (values[i] == null && primitive[i]) {
          return null;
        }
        values[i] = arguments[i].java(values[i]);
      }
      return result.sql((Object) handle.invokeExact(values));
    } catch (Throwable thrown) {
      throw UserCode.failure(name, thrown);
    }
  }
}
