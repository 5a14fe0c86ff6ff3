package com.example;

import io.confluent.ksql.function.udtf.Udtf;
import io.confluent.ksql.function.udtf.UdtfDescription;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A table function. */
@UdtfDescription(name = "words", description = "A row for each word of a text.")
public class Words {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  @Udtf
  public List<String> words(String text) {
    return text == null ? List.of() : WORD.matcher(text).results().map(MatchResult::group).toList();
  }
}
