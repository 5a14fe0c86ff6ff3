package io.ksqlnode.function.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Text;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** Functions that take URLs apart, as {@link URI} reads them. */
public final class UrlFunctions {
  private static final String URL = "'https://example.com:8443/a%20b?q=x&n=1#top'";

  private UrlFunctions() {}

  @Sql("URL_ENCODE_PARAM(text STRING) -> STRING")
  @Sql.Doc(
      text = "Escapes a string for a URL's query, as an HTML form does.",
      example = "URL_ENCODE_PARAM('a b&c')",
      result = "'a+b%26c'")
  public static Text encode(Text text) {
    return Text.of(URLEncoder.encode(text.toString(), UTF_8));
  }

  @Sql("URL_DECODE_PARAM(text STRING) -> STRING")
  @Sql.Doc(
      text = "Undoes URL_ENCODE_PARAM.",
      example = "URL_DECODE_PARAM('a+b%26c')",
      result = "'a b&c'")
  public static Text decode(Text text) {
    try {
      return Text.of(URLDecoder.decode(text.toString(), UTF_8));
    } catch (IllegalArgumentException e) {
      throw new FunctionException("a % is not followed by two hex digits");
    }
  }

  @Sql("URL_EXTRACT_PROTOCOL(url STRING) -> STRING")
  @Sql.Doc(
      text = "A URL's scheme, or NULL.",
      example = "URL_EXTRACT_PROTOCOL(" + URL + ")",
      result = "'https'")
  public static @Nullable Text protocol(Text url) {
    return text(uri(url).getScheme());
  }

  @Sql("URL_EXTRACT_HOST(url STRING) -> STRING")
  @Sql.Doc(
      text = "A URL's host, or NULL.",
      example = "URL_EXTRACT_HOST(" + URL + ")",
      result = "'example.com'")
  public static @Nullable Text host(Text url) {
    return text(uri(url).getHost());
  }

  @Sql("URL_EXTRACT_PORT(url STRING) -> INT")
  @Sql.Doc(
      text = "The port that a URL names, or NULL.",
      example = "URL_EXTRACT_PORT(" + URL + ")",
      result = "8443")
  public static @Nullable Integer port(Text url) {
    int port = uri(url).getPort();
    return port < 0 ? null : port;
  }

  @Sql("URL_EXTRACT_PATH(url STRING) -> STRING")
  @Sql.Doc(
      text = "A URL's path, decoded.",
      example = "URL_EXTRACT_PATH(" + URL + ")",
      result = "'/a b'")
  public static @Nullable Text path(Text url) {
    return text(uri(url).getPath());
  }

  @Sql("URL_EXTRACT_QUERY(url STRING) -> STRING")
  @Sql.Doc(
      text = "A URL's query, decoded, or NULL.",
      example = "URL_EXTRACT_QUERY(" + URL + ")",
      result = "'q=x&n=1'")
  public static @Nullable Text query(Text url) {
    return text(uri(url).getQuery());
  }

  @Sql("URL_EXTRACT_FRAGMENT(url STRING) -> STRING")
  @Sql.Doc(
      text = "What follows a URL's `#`, decoded, or NULL.",
      example = "URL_EXTRACT_FRAGMENT(" + URL + ")",
      result = "'top'")
  public static @Nullable Text fragment(Text url) {
    return text(uri(url).getFragment());
  }

  @Sql("URL_EXTRACT_PARAMETER(url STRING, name STRING) -> STRING")
  @Sql.Doc(
      text = "The first value of a query parameter with its `%` escapes decoded, or NULL.",
      example = "URL_EXTRACT_PARAMETER(" + URL + ", 'n')",
      result = "'1'")
  public static @Nullable Text parameter(Text url, Text name) {
    String query = uri(url).getRawQuery();
    for (String parameter : query == null ? new String[0] : query.split("&", -1)) {
      String[] parts = parameter.split("=", 2);
      if (unescape(parts[0]).equals(name)) {
        return parts.length == 1 ? Text.EMPTY : unescape(parts[1]);
      }
    }
    return null;
  }

  private static Text unescape(String part) {
    return Text.of(URLDecoder.decode(part.replace("+", "%2B"), UTF_8));
  }

  private static URI uri(Text url) {
    try {
      return new URI(url.toString());
    } catch (URISyntaxException e) {
      throw new FunctionException("the text is not a URL: " + e.getReason());
    }
  }

  private static @Nullable Text text(@Nullable String part) {
    return part == null ? null : Text.of(part);
  }
}
