package io.ksqlnode.datagen;

import com.github.curiousoddman.rgxgen.RgxGen;
import com.github.curiousoddman.rgxgen.config.RgxGenOption;
import com.github.curiousoddman.rgxgen.config.RgxGenProperties;
import com.github.curiousoddman.rgxgen.parsing.dflt.RgxGenParseException;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.type.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** The {@code regex} option: strings that match a pattern. */
final class Regexes {
  /** A pattern with no more matches than this is expanded once, and then costs a look-up. */
  private static final BigInteger MAX_LISTED = BigInteger.valueOf(10_000);

  private static final int MAX_TRIES = 100_000;

  private Regexes() {}

  static Generator of(Element regex, Element lengthOption) {
    Length length = Length.of(lengthOption);
    Predicate<String> fits = lengthOption.isMissing() ? text -> true : length::allows;
    RgxGen matches = parse(regex, length.max());
    if (matches.getUniqueEstimation().filter(n -> n.compareTo(MAX_LISTED) <= 0).isPresent()) {
      List<String> all = new ArrayList<>();
      matches.iterateUnique().forEachRemaining(all::add);
      if (all.stream().noneMatch(fits)) {
        throw noneFits(regex);
      }
      return Generators.oneOfTexts(all.stream().filter(fits));
    }
    Generator generator =
        (random, row, column) -> {
          for (int i = 0; i < MAX_TRIES; i++) {
            String text = matches.generate(random);
            if (fits.test(text)) {
              row.setObject(column, Text.of(text));
              return;
            }
          }
          throw noneFits(regex);
        };
    // So that an impossible length is refused before anything is written.
    generator.next(new SplittableRandom(0));
    return generator;
  }

  private static RgxGen parse(Element regex, int maxRepeats) {
    String pattern = regex.text();
    RgxGenProperties properties = new RgxGenProperties();
    RgxGenOption.INFINITE_PATTERN_REPETITION.setInProperties(properties, maxRepeats);
    try {
      // RE2/J has the clearer messages, and refuses counts above 1,000.
      Pattern.compile(pattern);
      return RgxGen.parse(properties, pattern);
    } catch (PatternSyntaxException | RgxGenParseException e) {
      throw regex.error(String.valueOf(e.getMessage()));
    }
  }

  private static DiagnosticException noneFits(Element regex) {
    return regex.error("no match of this pattern was found that has the given length");
  }
}
