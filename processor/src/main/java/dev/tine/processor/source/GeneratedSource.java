package dev.tine.processor.source;

import dev.tine.processor.plan.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A generated file.
 *
 * @param userLines for each of its lines, the line of the user's file that it comes from
 */
public record GeneratedSource(String text, List<Integer> userLines) {
  private static final Pattern MARK = Pattern.compile("\0(\\d+)\0");

  /** The mark itself, and what JavaPoet takes for a line break although Java does not. */
  private static final Pattern MISREAD = Pattern.compile("[\\x00\\x0B\\f\\x85\\u2028\\u2029]");

  /** JavaPoet decides where lines fall, so marks travel through it with the text. */
  static String lineMark(int userLine) {
    return "\0" + userLine + "\0";
  }

  static String protect(String text) {
    return MISREAD
        .matcher(text)
        .replaceAll(m -> Matcher.quoteReplacement(Escapes.of(m.group().charAt(0))));
  }

  static GeneratedSource fromMarked(String marked, String userText) {
    StringBuilder text = new StringBuilder();
    List<Integer> userLines = new ArrayList<>();
    int userLine = 0;
    for (String line : marked.lines().toList()) {
      Matcher mark = MARK.matcher(line);
      while (mark.find()) {
        userLine = Integer.parseInt(mark.group(1));
      }
      userLines.add(userLine);
      text.append(Escapes.beyond(userText, mark.replaceAll("").stripTrailing()));
      text.append('\n');
    }
    return new GeneratedSource(text.toString(), List.copyOf(userLines));
  }
}
