package dev.tine.samples.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * The least that a processor can do and still generate source: an empty class for each annotated
 * method of a {@link SyntheticProject}. It shows what javac's extra rounds cost.
 */
@SupportedAnnotationTypes("dev.tine.Spawnable")
public final class EmptyClasses extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (Element method :
        round.getElementsAnnotatedWithAny(annotations.toArray(TypeElement[]::new))) {
      String name = "Empty" + Objects.requireNonNull(method.getEnclosingElement()).getSimpleName();
      try (Writer out =
          processingEnv.getFiler().createSourceFile("synthetic." + name).openWriter()) {
        out.write("package synthetic; class " + name + " {}");
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
    return false;
  }
}
