package io.ksqlnode.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticTest {
  private static Diagnostic at(String text, String word) {
    SourceFile file = new SourceFile("etl.sql", text);
    int start = file.text().indexOf(word);
    return Diagnostic.error("code", "message", new Span(file, start, start + word.length()));
  }

  @Test
  void showsThePlaceTheLineAndTheHint() {
    Diagnostic diagnostic = at("\uFEFF-- clicks\r\n\tSELECT '😀', userid;\r\n", "userid");
    assertThat(diagnostic.withHint("did you mean USER_ID?").render())
        .isEqualTo(
            """
            error[code]: message
             --> etl.sql:2:14
              |
            2 |  SELECT '😀', userid;
              |              ^^^^^^ did you mean USER_ID?""");
  }

  @Test
  void showsOnlyPartOfALongLine() {
    String padding = "a, ".repeat(100_000);
    assertThat(at(padding + "wrong" + padding, "wrong").render())
        .hasSizeLessThan(400)
        .contains("wrong");
  }

  @Test
  void hidesSecretsAndControlCharacters() {
    String line = "'connection.password' = 'it''s hunter2', topics = 'a\u001b' wrong";
    assertThat(at(line, "wrong").render()).doesNotContain("hunter2", "\u001b").contains("'a?'");
  }

  @Test
  void suggestsOnlyANearName() {
    List<String> names = List.of("PAGE", "USER_ID", "USER");
    assertThat(Suggestions.nearest("userid", names)).contains("USER_ID");
    assertThat(Suggestions.nearest("pgae", names)).contains("PAGE");
    assertThat(Suggestions.nearest("country", names)).isEmpty();
  }
}
