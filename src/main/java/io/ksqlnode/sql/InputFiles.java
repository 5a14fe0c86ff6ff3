package io.ksqlnode.sql;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the user's files. A failure is a {@link DiagnosticException} that names its cause. */
public final class InputFiles {
  private static final int MAX_MEBIBYTES = 16;

  private InputFiles() {}

  /**
   * Reads a UTF-8 file.
   *
   * @param namedAt where the path was written
   */
  public static SourceFile read(Path path, Span namedAt) {
    try {
      if (Files.size(path) > MAX_MEBIBYTES << 20) {
        String message = path + " is larger than " + MAX_MEBIBYTES + " MiB";
        throw Diagnostic.error("too-large", message, namedAt).withHint("split it").exception();
      }
      String text = Files.readString(path);
      if (text.indexOf('\0') >= 0) {
        throw new CharacterCodingException();
      }
      return new SourceFile(path.toString(), text);
    } catch (IOException failure) {
      throw unreadable(path, failure, namedAt);
    }
  }

  /**
   * A directory's entries in name order. Hidden ones are left out, which covers an editor's
   * leftovers and the {@code ..data} copies in a Kubernetes ConfigMap.
   */
  public static List<Path> list(Path directory) {
    try (Stream<Path> entries = Files.list(directory)) {
      return entries
          .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException failure) {
      throw unreadable(directory, failure, Span.NONE);
    }
  }

  /** The same path for every way to reach a file. */
  public static Path identity(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missingOrPipe) {
      return path.toAbsolutePath().normalize();
    }
  }

  public static boolean hasExtension(Path path, String extension) {
    String name = path.toString();
    return name.regionMatches(
        true, name.length() - extension.length(), extension, 0, extension.length());
  }

  private static DiagnosticException unreadable(Path path, IOException failure, Span namedAt) {
    String cause = String.valueOf(failure.getMessage());
    String hint = null;
    if (failure instanceof NoSuchFileException) {
      cause = "there is no such file";
      hint = similar(path);
    } else if (failure instanceof AccessDeniedException) {
      cause = "permission is denied";
    } else if (failure instanceof CharacterCodingException) {
      cause = "it is not UTF-8 text";
      hint = "save it with the encoding UTF-8, not UTF-16 or a Windows code page";
    }
    return Diagnostic.error("unreadable-file", "cannot read " + path + ": " + cause, namedAt)
        .withHint(hint)
        .exception();
  }

  private static @Nullable String similar(Path missing) {
    Path directory = missing.toAbsolutePath().getParent();
    if (directory == null || !Files.isDirectory(directory) || !Files.isReadable(directory)) {
      return null;
    }
    return Suggestions.didYouMean(
        String.valueOf(missing.getFileName()),
        list(directory).stream().map(entry -> String.valueOf(entry.getFileName())).toList());
  }
}
