package dev.tine.processor.check.profile;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Prints the profile and saves it, as the JVM exits. */
final class Reports {
  private static final String FOLDER_PROPERTY = "tine.check.reports";

  private Reports() {}

  static void writeAtExit(Supplier<List<Summary>> summaries) {
    if ("none".equals(System.getProperty(FOLDER_PROPERTY))) {
      return;
    }
    // A dry run loads the classes, whose loader a build tool may have closed by the time of the
    // exit.
    List<Long> times = Collections.nCopies(Times.DOUBLINGS + 1, 1L);
    HtmlReport.of(List.of(new Summary("", 1, 1, times, List.of(new Summary.Line("", 1)))));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> write(summaries.get()), "tine-profile"));
  }

  private static void write(List<Summary> summaries) {
    if (summaries.isEmpty()) {
      return;
    }
    String table = TextReport.of(summaries);
    System.err.print(table);
    try {
      var folder = Files.createDirectories(Paths.get(folder()));
      Files.writeString(folder.resolve("tine-profile.txt"), table);
      var page = Files.writeString(folder.resolve("tine-profile.html"), HtmlReport.of(summaries));
      System.err.println("Chart: " + page.toUri());
    } catch (IOException | URISyntaxException | RuntimeException failure) {
      System.err.println(
          "Could not save the profile (" + failure + "). Name a folder with -D" + FOLDER_PROPERTY);
    }
  }

  /** By default, beside the folder or jar of the checked classes: Maven's {@code target}. */
  private static String folder() throws URISyntaxException {
    String chosen = System.getProperty(FOLDER_PROPERTY);
    if (chosen != null) {
      return chosen;
    }
    var classes = Reports.class.getProtectionDomain().getCodeSource().getLocation().toURI();
    return Paths.get(classes).resolveSibling("").toString();
  }
}
