package io.ksqlnode.function.jar;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one jar. The jar's own copy of a library wins over ours, except for the
 * classes that both sides must agree on.
 */
final class JarLoader extends URLClassLoader {
  private static final List<String> SHARED =
      List.of(
          "java.",
          "javax.",
          "org.w3c.",
          "org.xml.",
          "org.slf4j.",
          "org.apache.kafka.",
          "io.confluent.ksql.");

  static {
    registerAsParallelCapable();
  }

  JarLoader(Path jar) throws IOException {
    super(new URL[] {jar.toUri().toURL()}, JarLoader.class.getClassLoader());
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (SHARED.stream().anyMatch(name::startsWith)
        || findResource(name.replace('.', '/') + ".class") == null) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL own = findResource(name);
    return own != null ? own : super.getResource(name);
  }
}
