package dev.tine.processor.plan;

/** Unicode escapes, for text that must survive the user's source encoding. */
public final class Escapes {
  private Escapes() {}

  /** The encoding can hold ASCII and what the user's file does, so any other letter is escaped. */
  public static String beyond(String userText, String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      safe.append(letter < 0x80 || userText.indexOf(letter) >= 0 ? letter : of(letter));
    }
    return safe.toString();
  }

  public static String of(char letter) {
    return "\\u%04x".formatted((int) letter);
  }
}
