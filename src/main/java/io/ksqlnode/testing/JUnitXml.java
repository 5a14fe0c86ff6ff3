package io.ksqlnode.testing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.ksqlnode.testing.Outcome.Status;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * The report that CI servers read: a {@code testsuite} for each file, a {@code testcase} for each
 * test.
 */
public final class JUnitXml {
  private static final Pattern NOT_XML =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\n\\t]]");

  private final XMLStreamWriter xml;

  private JUnitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static String of(List<Outcome> outcomes) {
    StringWriter text = new StringWriter();
    try {
      new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .write(outcomes);
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException(impossible);
    }
    return text.toString();
  }

  private void write(List<Outcome> outcomes) throws XMLStreamException {
    Map<String, List<Outcome>> byFile =
        outcomes.stream()
            .collect(
                groupingBy(each -> each.test().file().toString(), LinkedHashMap::new, toList()));
    xml.writeStartDocument("UTF-8", "1.0");
    startGroup("testsuites", "ksql-node", outcomes);
    for (Map.Entry<String, List<Outcome>> file : byFile.entrySet()) {
      startGroup("testsuite", file.getKey(), file.getValue());
      for (Outcome outcome : file.getValue()) {
        writeCase(outcome);
      }
      xml.writeEndElement();
    }
    xml.writeEndDocument();
    xml.close();
  }

  private void startGroup(String element, String name, List<Outcome> outcomes)
      throws XMLStreamException {
    start(element, name, outcomes.stream().mapToLong(each -> each.time().toMillis()).sum());
    attribute("tests", outcomes.size());
    attribute("failures", outcomes.stream().filter(each -> each.status() == Status.FAILED).count());
    attribute("errors", outcomes.stream().filter(each -> each.status() == Status.CRASHED).count());
  }

  private void writeCase(Outcome outcome) throws XMLStreamException {
    start("testcase", outcome.test().name(), outcome.time().toMillis());
    attribute("classname", outcome.test().file());
    if (!outcome.passed()) {
      xml.writeStartElement(outcome.status() == Status.FAILED ? "failure" : "error");
      attribute("message", outcome.details().lines().findFirst().orElse(""));
      xml.writeCharacters(legal(outcome.details()));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void start(String element, String name, long millis) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    attribute("name", name);
    attribute("time", BigDecimal.valueOf(millis, 3));
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, legal(value.toString()));
  }

  private static String legal(String text) {
    return NOT_XML.matcher(text).replaceAll("?");
  }
}
