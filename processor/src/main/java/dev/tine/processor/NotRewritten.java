package dev.tine.processor;

import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/**
 * What to say of an annotation that cannot take effect. Only a method is still right without it.
 */
record NotRewritten(Diagnostic.Kind kind, String text) {
  static NotRewritten of(Element annotated, String why) {
    boolean field = annotated.getKind().isField();
    String consequence = field ? " cannot be made scratch" : " runs serially";
    return new NotRewritten(
        field ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING,
        Reporter.text(
            "not-rewritten", annotated.getSimpleName() + consequence + ", because " + why + "."));
  }
}
