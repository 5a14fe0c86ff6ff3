package io.ksqlnode.format.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.format.http.HttpCalls.Answer;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Gets tokens by OAuth's client credentials grant, and keeps each for most of its life. */
final class TokenIssuer {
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
            Credentials.AUTHORIZATION,
            Credentials.basic(client),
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
