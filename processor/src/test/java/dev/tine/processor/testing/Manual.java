package dev.tine.processor.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The pages under docs, so that what users read is what is tested. */
public final class Manual {
  private Manual() {}

  public static List<String> blocks(String page, String language) throws IOException {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(Files.readString(Path.of("../docs", page + ".md")))
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
