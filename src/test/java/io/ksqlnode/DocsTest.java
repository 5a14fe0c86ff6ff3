package io.ksqlnode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsTest {
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:|#)([^)#\\s]+)[^)]*\\)");
  private static final Pattern ANCHOR = Pattern.compile("\\]\\((?!https?:)([^)#\\s]*)#([^)]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
  private static final Path INDEX = Path.of("docs/README.md");

  @Test
  void everyLinkLeadsToAFile() throws IOException {
    for (Path page : pages(".", "docs", "examples")) {
      assertThat(linksOf(page)).as(page.toString()).allMatch(Files::exists);
    }
  }

  @Test
  void everyAnchorLeadsToAHeading() throws IOException {
    for (Path page : pages(".", "docs", "examples")) {
      for (MatchResult link : ANCHOR.matcher(Files.readString(page)).results().toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(anchorsOf(target)).as("%s: %s", page, link.group()).contains(link.group(2));
      }
    }
  }

  @Test
  void theIndexListsEveryPage() throws IOException {
    assertThat(pages("docs")).filteredOn(page -> !page.equals(INDEX)).isSubsetOf(linksOf(INDEX));
  }

  private static List<Path> linksOf(Path page) throws IOException {
    return LINK.matcher(Files.readString(page))
        .results()
        .map(link -> page.resolveSibling(link.group(1)))
        .toList();
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return HEADING
        .matcher(Files.readString(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(words -> words.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private static List<Path> pages(String... directories) throws IOException {
    List<Path> pages = new ArrayList<>();
    for (String directory : directories) {
      try (Stream<Path> files = Files.walk(Path.of(directory), directory.equals(".") ? 1 : 2)) {
        files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
      }
    }
    return pages;
  }
}
