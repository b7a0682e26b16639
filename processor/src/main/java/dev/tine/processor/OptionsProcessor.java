package dev.tine.processor;

import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Acknowledges Tine's options where there is none of its annotations, as in most test sources.
 * javac would warn that no processor knows them, which fails a build with {@code -Werror}. {@link
 * TineProcessor} cannot do it: asking for every annotation, it could not claim just its own.
 */
@AutoService(Processor.class)
public final class OptionsProcessor extends AbstractProcessor {
  /** The compiler calls this. */
  public OptionsProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    boolean given = !Collections.disjoint(Options.NAMES, processingEnv.getOptions().keySet());
    return given ? Set.of("*") : Set.of();
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Options.NAMES;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return false;
  }
}
