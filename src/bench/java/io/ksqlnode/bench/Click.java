package io.ksqlnode.bench;

import java.util.List;

/**
 * The generator. Click number i is a pure function of i, so the judge never needs the input topic.
 */
record Click(
    long id,
    long ts,
    int user,
    String page,
    String action,
    int status,
    long bodyBytes,
    double price,
    String region,
    int ip,
    String agent,
    String referrer,
    double lat,
    double lon) {

  static final long SEED = 42;
  static final long T0 = 1_700_000_040_000L; // a whole minute
  static final int USERS = 100_000;

  static final String[] PAGES = names("/products/item-%03d", 1000);
  private static final String[] REGIONS = names("region-%02d", 50);
  private static final String[] REFERRERS = names("https://r%03d.example/", 200);
  private static final String[] COUNTRIES = {
    "US", "GB", "DE", "FR", "IN", "BR", "JP", "CA", "AU", "NG", "MX"
  };
  private static final String[] LEVELS = {"Gold", "Silver", "Bronze"};
  private static final int[] GOOD = {200, 200, 200, 204, 304};
  private static final int[] BAD = {400, 403, 404, 500, 503};
  private static final String[] AGENTS = {
    "Mozilla/5.0 (X11; Linux) Firefox/128.0", "Mozilla/5.0 (Windows NT) Chrome/126.0",
    "Mozilla/5.0 (Macintosh) Safari/605.1", "Mozilla/5.0 (iPhone) Mobile/15E148",
    "Mozilla/5.0 (Android 14) Chrome/125.0", "Mozilla/5.0 (Windows NT) Edg/126.0"
  };

  /** Click number i, by one of so many users. */
  static Click at(long i, int users) {
    int action = draw(i, 2, 100);
    double u = draw(i, 0, 1 << 30) / (double) (1 << 30);
    return new Click(
        i,
        T0 + i / 2,
        (int) (users * u * Math.sqrt(u)),
        PAGES[draw(i, 1, PAGES.length)],
        action < 5 ? "buy" : action < 15 ? "cart" : action < 40 ? "click" : "view",
        (draw(i, 3, 10) == 0 ? BAD : GOOD)[draw(i, 4, 5)],
        200 + draw(i, 5, 50_000),
        (1 + draw(i, 6, 99_999)) / 100.0,
        REGIONS[draw(i, 7, REGIONS.length)],
        draw(i, 8, 1 << 24),
        AGENTS[draw(i, 9, AGENTS.length)],
        REFERRERS[draw(i, 10, REFERRERS.length)],
        (100_000 + draw(i, 11, 600_000)) / 1e4,
        (draw(i, 12, 3_600_000) - 1_800_000) / 1e4);
  }

  String key() {
    return userKey(user);
  }

  String address() {
    return "10." + (ip >> 16) + "." + (ip >> 8 & 255) + "." + (ip & 255);
  }

  /** The members of its JSON object. */
  List<String> members() {
    return List.of(
        "\"event_id\":" + id,
        "\"ts\":" + ts,
        text("page", page),
        text("action", action),
        "\"status\":" + status,
        "\"body_bytes\":" + bodyBytes,
        "\"price\":" + price,
        text("region", region),
        text("ip", address()),
        text("agent", agent),
        text("referrer", referrer),
        "\"location\":{\"lat\":" + lat + ",\"lon\":" + lon + "}");
  }

  static String text(String name, String value) {
    return "\"" + name + "\":\"" + value + "\"";
  }

  static String pageName(String page) {
    return "Title of " + page;
  }

  static String userKey(int user) {
    return "user_" + user;
  }

  static String userName(int user) {
    return "Name " + user;
  }

  static String userLevel(int user) {
    return user % 10 == 3 ? "Platinum" : LEVELS[user % LEVELS.length];
  }

  static String userCountry(int user) {
    return COUNTRIES[user % COUNTRIES.length];
  }

  static String userJson(int user) {
    return "{\"name\":\""
        + userName(user)
        + "\",\"level\":\""
        + userLevel(user)
        + "\",\"country\":\""
        + userCountry(user)
        + "\"}";
  }

  /** SplitMix64's finaliser. */
  static long mix(long z) {
    z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
    z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
    return z ^ z >>> 31;
  }

  private static int draw(long i, int field, int bound) {
    return (int) ((mix(SEED + (i * 16 + field) * 0x9E3779B97F4A7C15L) >>> 1) % bound);
  }

  private static String[] names(String format, int count) {
    String[] names = new String[count];
    java.util.Arrays.setAll(names, i -> String.format(java.util.Locale.ROOT, format, i));
    return names;
  }
}
