package io.ksqlnode.format.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocketFactory;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.SslConfigs;
import org.apache.kafka.common.security.ssl.DefaultSslEngineFactory;
import org.jspecify.annotations.Nullable;

/** Makes single HTTP calls with the configured timeouts and TLS. It follows no redirect. */
public final class HttpCalls {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int MAX_BODY_BYTES = 32 << 20;

  private final ClientSettings settings;
  private final int connectTimeoutMillis;
  private final int readTimeoutMillis;
  private @Nullable SSLSocketFactory tls;

  /** An answer, whose body is missing if it is not JSON, as a proxy's may not be. */
  public record Answer(int status, JsonNode body) {
    public boolean isSuccess() {
      return status / 100 == 2 && body.isObject();
    }

    public int errorCode() {
      return body.path("error_code").asInt();
    }
  }

  public HttpCalls(ClientSettings settings) {
    this.settings = settings;
    this.connectTimeoutMillis = settings.number("http.connect.timeout.ms", 10_000);
    this.readTimeoutMillis = settings.number("http.read.timeout.ms", 30_000);
  }

  /** The URL as a message may show it, and as it is called: without user and password. */
  public static String withoutUser(URI url) {
    return url.toString().replaceFirst("//[^/]*@", "//");
  }

  /** A GET, or a POST if there is a body. */
  public Answer call(String url, Map<String, String> headers, @Nullable String body)
      throws IOException {
    return call(body == null ? "GET" : "POST", url, headers, body);
  }

  public Answer call(String method, String url, Map<String, String> headers, @Nullable String body)
      throws IOException {
    HttpURLConnection connection = (HttpURLConnection) URI.create(url).toURL().openConnection();
    if (connection instanceof HttpsURLConnection secure) {
      secure.setSSLSocketFactory(tls());
      if ("".equals(settings.all().get(SslConfigs.SSL_ENDPOINT_IDENTIFICATION_ALGORITHM_CONFIG))) {
        secure.setHostnameVerifier((host, session) -> true);
      }
    }
    connection.setRequestMethod(method);
    connection.setConnectTimeout(connectTimeoutMillis);
    connection.setReadTimeout(readTimeoutMillis);
    connection.setInstanceFollowRedirects(false);
    headers.forEach(connection::setRequestProperty);
    if (body != null) {
      connection.setDoOutput(true);
      try (OutputStream out = connection.getOutputStream()) {
        out.write(body.getBytes(UTF_8));
      }
    }
    int status = connection.getResponseCode();
    try (InputStream in =
        status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
      return new Answer(
          status, in == null ? MissingNode.getInstance() : json(in.readNBytes(MAX_BODY_BYTES)));
    }
  }

  private static JsonNode json(byte[] body) {
    try {
      return JSON.readTree(new String(body, UTF_8));
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  /** Made at first need, so that a check without a registry needs none of its key stores. */
  private synchronized SSLSocketFactory tls() throws IOException {
    if (tls == null) {
      Map<String, Object> given = new HashMap<>(settings.all());
      try (DefaultSslEngineFactory factory = new DefaultSslEngineFactory()) {
        factory.configure(new ConfigDef().withClientSslSupport().parse(given));
        tls = factory.sslContext().getSocketFactory();
      } catch (KafkaException e) {
        throw new IOException(settings.name("ssl.*") + " cannot be used: " + e.getMessage(), e);
      }
    }
    return tls;
  }
}
