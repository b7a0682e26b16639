package dev.tine.processor.analysis;

import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Tine's annotations, by name, since their classes are not on the processor path. */
public enum Marker {
  SPAWNABLE("dev.tine.Spawnable"),
  SCRATCH("dev.tine.ThreadLocalScratch"),
  INDEPENDENT("dev.tine.Independent"),
  GENERATED("dev.tine.Generated");

  private final String qualifiedName;

  Marker(String qualifiedName) {
    this.qualifiedName = qualifiedName;
  }

  public String qualifiedName() {
    return qualifiedName;
  }

  public boolean isOn(Element element) {
    return on(element).isPresent();
  }

  public Optional<? extends AnnotationMirror> on(Element element) {
    return element.getAnnotationMirrors().stream()
        .filter(mirror ->
            ((TypeElement) mirror.getAnnotationType().asElement())
                .getQualifiedName()
                .contentEquals(qualifiedName))
        .findFirst();
  }
}
