package dev.tine.processor.analysis.javac;

import java.util.Objects;
import javax.lang.model.element.Element;

/** Where an element is declared. */
public final class Declared {
  private Declared() {}

  /** Only a module or a package can have nothing around it, and neither may be passed. */
  public static Element around(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }
}
