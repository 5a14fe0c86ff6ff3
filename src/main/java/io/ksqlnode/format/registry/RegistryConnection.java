package io.ksqlnode.format.registry;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.format.http.ClientSettings;
import io.ksqlnode.format.http.Credentials;
import io.ksqlnode.format.http.HttpCalls;
import io.ksqlnode.format.http.HttpCalls.Answer;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Gets an answer from one of a registry's URLs, trying each in turn and backing off in between. */
final class RegistryConnection {
  private static final String MEDIA_TYPE = "application/vnd.schemaregistry.v1+json";
  private static final Set<Integer> WORTH_RETRYING = Set.of(408, 429, 500, 502, 503, 504);
  private static final Set<Integer> REFUSED = Set.of(401, 403);

  private final List<URI> urls;
  private final HttpCalls calls;
  private final Credentials credentials;
  private final int maxRetries;
  private final long waitMillis;
  private final long maxWaitMillis;

  /** The URL that answered last, which is tried first. */
  private volatile int preferred;

  RegistryConnection(ClientSettings settings) {
    urls = settings.urls("url");
    calls = new HttpCalls(settings);
    credentials = new Credentials(settings, calls);
    maxRetries = settings.number("max.retries", 3);
    waitMillis = settings.number("retries.wait.ms", 1_000);
    maxWaitMillis = settings.number("retries.max.wait.ms", 20_000);
  }

  /**
   * A GET, or a POST if there is a body.
   *
   * @throws UnavailableException if no URL answers, or our credentials are refused
   */
  Answer call(String path, @Nullable JsonNode body) {
    for (int attempt = 0; ; attempt++) {
      try {
        return callAny(path, body == null ? null : body.toString());
      } catch (IOException e) {
        if (attempt >= maxRetries || !backOff(attempt)) {
          throw new UnavailableException(String.valueOf(e.getMessage()));
        }
      }
    }
  }

  /** The failure of a call whose answer means nothing in the registry's protocol. */
  UnavailableException unexpected(Answer answer) {
    return new UnavailableException(
        "%s answered %s in a way that no registry does: check ksql.schema.registry.url"
            .formatted(name(preferred), answer.status()));
  }

  private Answer callAny(String path, @Nullable String body) throws IOException {
    int start = preferred;
    for (int i = 0; ; i++) {
      int index = (start + i) % urls.size();
      try {
        Answer answer = callOne(index, path, body);
        preferred = index;
        return answer;
      } catch (IOException e) {
        if (i == urls.size() - 1) {
          throw e;
        }
      }
    }
  }

  private Answer callOne(int index, String path, @Nullable String body) throws IOException {
    Answer answer;
    try {
      Map<String, String> headers = credentials.headers(urls.get(index));
      headers.put("Accept", MEDIA_TYPE + ", application/json");
      headers.put("Content-Type", MEDIA_TYPE);
      answer = calls.call(base(index) + path, headers, body);
    } catch (IOException e) {
      throw new IOException(name(index) + " cannot be reached: " + e, e);
    }
    if (REFUSED.contains(answer.status())) {
      credentials.refused();
      throw new UnavailableException(
          name(index)
              + " answered "
              + answer.status()
              + ": check the credentials and their rights");
    }
    if (WORTH_RETRYING.contains(answer.status())) {
      throw new IOException(name(index) + " answered " + answer.status());
    }
    return answer;
  }

  /** Sleeps for a random part of a time that doubles. Returns false if it was interrupted. */
  private boolean backOff(int attempt) {
    long ceiling = Math.min(maxWaitMillis, waitMillis << Math.min(attempt, Integer.SIZE - 2));
    try {
      Thread.sleep(ThreadLocalRandom.current().nextLong(ceiling + 1));
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private String name(int index) {
    return "the Schema Registry at " + base(index);
  }

  private String base(int index) {
    return HttpCalls.withoutUser(urls.get(index)).replaceFirst("/+$", "");
  }
}
