package dev.tine.processor.analysis.javac;

import java.net.URI;
import java.net.URISyntaxException;
import javax.tools.SimpleJavaFileObject;

/** A source file in memory. */
public final class Source extends SimpleJavaFileObject {
  private final String text;

  /** The {@code path} is package folders and file name, which no two files of a build share. */
  public Source(String path, String text) {
    super(uri(path), Kind.SOURCE);
    this.text = text;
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
    return text;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** The user's own compiler reports a public class in a file of another name. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind wanted) {
    return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
  }
}
