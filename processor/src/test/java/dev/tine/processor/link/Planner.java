package dev.tine.processor.link;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** A processor that does nothing but give a linker its plan. */
@SupportedAnnotationTypes("*")
public final class Planner extends AbstractProcessor {
  private final Consumer<Linker> plan;

  public Planner(Consumer<Linker> plan) {
    this.plan = plan;
  }

  public static Planner everyClass(List<Pass> passes) {
    return new Planner(linker -> passes.forEach(linker::planForEveryNest));
  }

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    plan.accept(new Linker(Javac.behind(environment).orElseThrow()));
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones would fail the builds with -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return true;
  }
}
