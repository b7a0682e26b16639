package app;

import dev.tine.Spawnable;
import dev.tine.runtime.Tine;

public class Saved {
  private Saved() {}

  /** Größe € $T $1L */
  @Spawnable(size = "größe /* $L */ + \"*/ $N\".length()", threshold = 8)
  static String zähle(int größe, String $näme) {
    // A comment with */ and $S and "quotes" and C:\\users in it.
    if (größe < 2) {
      if ($näme.isEmpty()) {
        throw new IllegalStateException("naïve $> $[ € */");
      }
      return $näme + "\u00e9\t'$$'" + '$';
    }
    String block = """
        € first $W
          second */ \
        joined
        """;
    String links = zähle(größe - 1, $näme + "ü"); /* $< */
    String rechts = zähle(größe - 2, $näme);
    return Integer.toHexString((links + block + rechts).hashCode());
  }

  public static void main(String[] arguments) {
    System.out.println(zähle(16, "å"));
    try {
      zähle(16, "");
    } catch (IllegalStateException failure) {
      StackTraceElement top = failure.getStackTrace()[0];
      System.out.println(failure.getMessage().hashCode());
      System.out.println(top.getFileName() + ":" + top.getLineNumber());
    }
    System.out.println("rewritten " + Tine.isRewritten(Saved.class));
  }
}
