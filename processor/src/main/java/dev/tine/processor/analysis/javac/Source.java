package dev.tine.processor.analysis.javac;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.function.Supplier;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** A source file in memory. */
public final class Source extends SimpleJavaFileObject {
  private final Supplier<String> reader;
  private @Nullable String text;

  /** The {@code path} is package folders and file name, which no two files of a build share. */
  public Source(String path, String text) {
    this(path, () -> text);
  }

  /** Of the files in a package, javac reads only a few. */
  Source(String path, Supplier<String> reader) {
    super(uri(path), Kind.SOURCE);
    this.reader = reader;
  }

  static URI uri(String path) {
    try {
      return new URI("tine", null, "/" + path, null);
    } catch (URISyntaxException impossible) {
      throw new AssertionError("this constructor quotes every illegal character", impossible);
    }
  }

  public String path() {
    return uri.getPath().substring(1);
  }

  public String text() {
    if (text == null) {
      text = reader.get();
    }
    return text;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text();
  }

  /** The user's own compiler reports a public class in a file of another name. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind wanted) {
    return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
  }
}
