package dev.tine.processor.analysis.effects;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.tine.processor.testing.Build;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A few classes with the verdict that they must get. They follow a line {@code // verdict: what
 * they show}, where the verdict is {@code parallel}, {@code accepted}, or the tag of an error or
 * warning. Where lines end in {@code // here}, one of them must get that error.
 */
record Example(String verdict, String shows, int firstLine, List<String> lines) {
  static final String IMPORTS =
      "import dev.tine.runtime.*; import java.io.*; import java.math.*; import java.nio.file.*;"
          + " import java.util.concurrent.*; import java.util.concurrent.atomic.*;"
          + " import java.util.stream.*; ";

  private static final Pattern HEADING = Pattern.compile("// ([a-z-]+): (.*)");

  static List<Example> in(String file) {
    List<Example> examples = new ArrayList<>();
    List<String> lines = file.lines().toList();
    for (int end = lines.size(), at = end - 1; at >= 0; at--) {
      Matcher heading = HEADING.matcher(lines.get(at));
      if (heading.matches()) {
        examples.add(
            0, new Example(heading.group(1), heading.group(2), at + 1, lines.subList(at, end)));
        end = at;
      }
    }
    return examples;
  }

  /** Checks what a build with {@code -Atine.explain} said about this example's file. */
  void check(List<Build.Message> aboutFile) {
    List<Build.Message> said =
        aboutFile.stream()
            .filter(one -> firstLine <= one.line() && one.line() < firstLine + lines.size())
            .toList();
    String context = "%s, but the build said %s".formatted(lines.get(1), said);
    List<String> tags = said.stream().map(Example::tag).distinct().toList();
    List<String> complaints = tags.stream().filter(tag -> !tag.equals("explain")).toList();
    switch (verdict) {
      case "parallel" -> assertWithMessage(context).that(tags).containsExactly("explain");
      case "accepted" -> assertWithMessage(context).that(complaints).isEmpty();
      case "serial" -> assertWithMessage(context).that(tags).containsExactly("serial");
      default -> {
        assertWithMessage(context).that(complaints).contains(verdict);
        if (!marked().isEmpty()) {
          assertWithMessage(context)
              .that(
                  said.stream()
                      .filter(one -> tag(one).equals(verdict))
                      .map(Build.Message::line)
                      .toList())
              .containsAnyIn(marked());
        }
      }
    }
  }

  private List<Long> marked() {
    return IntStream.range(0, lines.size())
        .filter(at -> lines.get(at).endsWith("// here"))
        .mapToObj(at -> (long) firstLine + at)
        .toList();
  }

  private static String tag(Build.Message message) {
    return message.text().replaceFirst("(?s)^\\[([a-z-]+)].*", "$1");
  }
}
