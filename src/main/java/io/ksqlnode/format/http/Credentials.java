package io.ksqlnode.format.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.kafka.common.config.SaslConfigs;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.apache.kafka.common.utils.Utils;

/** The headers that tell a server who is calling. */
public final class Credentials {
  static final String AUTHORIZATION = "Authorization";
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
      case "SASL_INHERIT" -> Optional.of(userInJaas(settings));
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

  private static String userInJaas(ClientSettings settings) {
    Map<String, ?> config = Map.of(SaslConfigs.SASL_JAAS_CONFIG, new Password(settings.jaas()));
    Map<String, ?> options;
    try {
      options = JaasContext.loadClientContext(config).configurationEntries().get(0).getOptions();
    } catch (IllegalArgumentException e) {
      // Its message could quote the password.
      throw settings.invalid(BASIC_SOURCE, "is SASL_INHERIT, but sasl.jaas.config is not valid");
    }
    if (!options.containsKey("username") || !options.containsKey("password")) {
      throw settings.invalid(
          BASIC_SOURCE, "is SASL_INHERIT, but sasl.jaas.config lacks a username or a password");
    }
    return options.get("username") + ":" + options.get("password");
  }

  /** A source need not be named if the key that only it uses is set. */
  private static String source(
      ClientSettings settings, String key, String telling, String told, String otherwise) {
    return settings
        .optional(key)
        .orElse(settings.optional(telling).isPresent() ? told : otherwise)
        .toUpperCase(Locale.ROOT);
  }

  /** The JDK would refuse a line break too, but in a message that quotes the secret. */
  private static String headerValue(ClientSettings settings, String key, String value) {
    if (!value.matches("\\p{Print}+")) {
      throw settings.invalid(key, "must be one line of ASCII");
    }
    return value;
  }

  static String basic(String userInfo) {
    return "Basic " + Base64.getEncoder().encodeToString(userInfo.getBytes(UTF_8));
  }
}
