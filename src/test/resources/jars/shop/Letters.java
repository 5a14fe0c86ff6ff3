package com.acme;

import io.confluent.ksql.function.udtf.Udtf;
import io.confluent.ksql.function.udtf.UdtfDescription;
import java.util.List;

@UdtfDescription(name = "letters", description = "A row for each letter.")
public class Letters {
  @Udtf
  public List<String> letters(String word) {
    return List.of(word.split(""));
  }
}
