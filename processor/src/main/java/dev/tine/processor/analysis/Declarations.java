package dev.tine.processor.analysis;

import dev.tine.processor.analysis.javac.Declared;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** The misuses that show in a declaration alone. */
public final class Declarations {
  /** An error on an annotated element. */
  public record Misuse(String tag, String message) {}

  private Declarations() {}

  public static Optional<Misuse> check(Element element) {
    return element instanceof ExecutableElement method ? threshold(method) : scratch(element);
  }

  private static Optional<Misuse> threshold(ExecutableElement method) {
    Grain grain = Grain.of(method);
    if (grain.threshold() < 0) {
      return Optional.of(
          new Misuse(
              "threshold",
              "the threshold of %s is %d, but no size is negative. Give the least size that is worth a fork, or leave the threshold out."
                  .formatted(method.getSimpleName(), grain.threshold())));
    }
    if (grain.threshold() > 0 && grain.size().isEmpty()) {
      return Optional.of(
          new Misuse(
              "size",
              "%s has a threshold, and not exactly one int or long parameter to compare it with. Say how big a call is, as in size = \"hi - lo\"."
                  .formatted(method.getSimpleName())));
    }
    return Optional.empty();
  }

  private static Optional<Misuse> scratch(Element field) {
    if (!field.getModifiers().contains(Modifier.PRIVATE)) {
      return Optional.of(
          new Misuse(
              "scratch-field",
              "the scratch field %s is not private, so code that Tine does not rewrite could use it. Make it private."
                  .formatted(field.getSimpleName())));
    }
    if (Declared.around(field).getKind() == ElementKind.RECORD
        && !field.getModifiers().contains(Modifier.STATIC)) {
      return Optional.of(
          new Misuse(
              "scratch-field",
              "%s is a component of a record, so its constructor sets it. Use a static field, or a class."
                  .formatted(field.getSimpleName())));
    }
    if (field instanceof VariableElement variable && variable.getConstantValue() != null) {
      return Optional.of(
          new Misuse(
              "scratch-field",
              "the scratch field %s is a compile-time constant, so it can hold nothing else. Remove final, or the annotation."
                  .formatted(field.getSimpleName())));
    }
    return Optional.empty();
  }
}
