package io.ksqlnode.cli;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;

/**
 * Catches SIGTERM and Ctrl-C, so that a command ends in its own way and with its own exit code. A
 * shutdown hook could not choose the code without skipping the JVM's clean-up of native libraries.
 */
final class StopSignals {
  private StopSignals() {}

  /** Runs {@code action}, on another thread, in place of exiting. */
  static void onStop(Runnable action) {
    // By reflection, since javac warns about sun.misc, though every JDK exports it for this
    // purpose.
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      MethodHandle run =
          MethodHandles.publicLookup()
              .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
              .bindTo(action);
      Object handler =
          MethodHandleProxies.asInterfaceInstance(
              handlerType, MethodHandles.dropArguments(run, 0, signal));
      for (String name : List.of("TERM", "INT")) {
        signal
            .getMethod("handle", signal, handlerType)
            .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this JVM does not let ksql-node catch signals", e);
    }
  }
}
