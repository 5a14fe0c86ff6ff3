package io.ksqlnode.format.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.format.http.HttpCalls.Answer;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.utils.Utils;

/** The headers that tell a server who is calling. */
public final class Credentials {
  private static final String AUTHORIZATION = "Authorization";
  private static final String BASIC_SOURCE = "basic.auth.credentials.source";
  private static final String BEARER_SOURCE = "bearer.auth.credentials.source";
  private static final String USER_INFO = "basic.auth.user.info";
  private static final String FILE = "basic.auth.credentials.file";
  private static final String TOKEN = "bearer.auth.token";

  private final Map<String, String> fixed = new HashMap<>();
  private final Optional<TokenIssuer> issuer;

  public Credentials(ClientSettings settings, HttpCalls calls) {
    userInfo(settings).ifPresent(user -> fixed.put(AUTHORIZATION, basic(user)));
    String source = source(settings, BEARER_SOURCE, TOKEN, "STATIC_TOKEN", "");
    issuer =
        switch (source) {
          case "" -> Optional.empty();
          case "STATIC_TOKEN" -> {
            fixed.put(
                AUTHORIZATION, "Bearer " + headerValue(settings, TOKEN, settings.required(TOKEN)));
            yield Optional.empty();
          }
          case "OAUTHBEARER" -> Optional.of(new TokenIssuer(settings, calls));
          default -> throw settings.invalid(BEARER_SOURCE, "is STATIC_TOKEN or OAUTHBEARER");
        };
    Map.of(
            "bearer.auth.logical.cluster",
            "target-sr-cluster",
            "bearer.auth.identity.pool.id",
            "Confluent-Identity-Pool-Id")
        .forEach(
            (key, header) ->
                settings
                    .optional(key)
                    .ifPresent(value -> fixed.put(header, headerValue(settings, key, value))));
  }

  /** The headers for a call to this URL, whose own user and password serve if no others are set. */
  public Map<String, String> headers(URI url) throws IOException {
    Map<String, String> headers = new HashMap<>(fixed);
    int at = url.getRawAuthority().lastIndexOf('@');
    if (at >= 0) {
      String encoded = url.getRawAuthority().substring(0, at).replace("+", "%2B");
      headers.putIfAbsent(AUTHORIZATION, basic(URLDecoder.decode(encoded, UTF_8)));
    }
    if (issuer.isPresent()) {
      headers.put(AUTHORIZATION, "Bearer " + issuer.get().token());
    }
    return headers;
  }

  /** Notes that the server refused them, so that the next call has a new token. */
  public void refused() {
    issuer.ifPresent(TokenIssuer::forget);
  }

  private static Optional<String> userInfo(ClientSettings settings) {
    return switch (source(settings, BASIC_SOURCE, USER_INFO, "USER_INFO", "URL")) {
      case "URL", "NONE" -> Optional.empty();
      case "FILE" -> Optional.of(userInFile(settings));
      case "USER_INFO" -> Optional.of(settings.required(USER_INFO));
      case "SASL_INHERIT" ->
          Optional.of(jaasOption(settings, "username") + ":" + jaasOption(settings, "password"));
      default -> throw settings.invalid(BASIC_SOURCE, "is URL, USER_INFO, FILE or SASL_INHERIT");
    };
  }

  /** From a properties file with a username and a password, as ksqlDB has for Connect. */
  private static String userInFile(ClientSettings settings) {
    try {
      Properties file = Utils.loadProps(settings.required(FILE));
      return file.getProperty("username", "") + ":" + file.getProperty("password", "");
    } catch (IOException e) {
      throw settings.invalid(FILE, "cannot be read");
    }
  }

  /** A source need not be named if the key that only it uses is set. */
  private static String source(
      ClientSettings settings, String key, String telling, String told, String otherwise) {
    return settings
        .optional(key)
        .orElse(settings.optional(telling).isPresent() ? told : otherwise)
        .toUpperCase(Locale.ROOT);
  }

  private static String jaasOption(ClientSettings settings, String name) {
    Matcher option =
        Pattern.compile("\\b" + name + "\\s*=\\s*([\"'])(.*?)(?<!\\\\)\\1")
            .matcher(settings.jaas());
    if (!option.find()) {
      throw settings.invalid(BASIC_SOURCE, "is SASL_INHERIT, but sasl.jaas.config has no " + name);
    }
    return option.group(2).replaceAll("\\\\(.)", "$1");
  }

  /** The JDK would refuse a line break too, but in a message that quotes the secret. */
  private static String headerValue(ClientSettings settings, String key, String value) {
    if (!value.matches("\\p{Print}+")) {
      throw settings.invalid(key, "must be one line of ASCII");
    }
    return value;
  }

  private static String basic(String userInfo) {
    return "Basic " + Base64.getEncoder().encodeToString(userInfo.getBytes(UTF_8));
  }

  /** Gets tokens by OAuth's client credentials grant, and keeps each for most of its life. */
  private static final class TokenIssuer {
    private static final int DEFAULT_SECONDS = 300;

    private final HttpCalls calls;
    private final String url;
    private final Map<String, String> headers;
    private final String form;
    private String token = "";
    private long renewAt;

    TokenIssuer(ClientSettings settings, HttpCalls calls) {
      this.calls = calls;
      url = HttpCalls.withoutUser(settings.urls("bearer.auth.issuer.endpoint.url").get(0));
      String client =
          settings.required("bearer.auth.client.id")
              + ":"
              + settings.required("bearer.auth.client.secret");
      headers =
          Map.of(
              AUTHORIZATION,
              basic(client),
              "Content-Type",
              "application/x-www-form-urlencoded",
              "Accept",
              "application/json");
      form =
          "grant_type=client_credentials"
              + settings
                  .optional("bearer.auth.scope")
                  .map(scope -> "&scope=" + URLEncoder.encode(scope, UTF_8))
                  .orElse("");
    }

    synchronized String token() throws IOException {
      if (token.isEmpty() || System.nanoTime() - renewAt >= 0) {
        Answer answer = calls.call(url, headers, form);
        String issued = answer.body().path("access_token").asText();
        if (!answer.isSuccess() || !issued.matches("\\p{Graph}+")) {
          throw new IOException(url + " answered " + answer.status() + ", and gave no token");
        }
        long seconds = answer.body().path("expires_in").asInt(DEFAULT_SECONDS);
        renewAt = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds) / 5 * 4;
        token = issued;
      }
      return token;
    }

    synchronized void forget() {
      token = "";
    }
  }
}
