package dev.tine.processor;

import com.google.auto.service.AutoService;
import dev.tine.processor.analysis.Declarations;
import dev.tine.processor.analysis.Marker;
import dev.tine.processor.link.Javac;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Makes {@code @Spawnable} methods parallel and {@code @ThreadLocalScratch} fields per-thread. */
@AutoService(Processor.class)
public final class TineProcessor extends AbstractProcessor {
  /** Null where the output cannot be rewritten, for the reason in {@link #whyNot}. */
  private @Nullable Rewriter rewriter;

  private String whyNot =
      "Tine can rewrite only what javac compiles. Build with javac, Maven or Gradle";

  /** The compiler calls this. */
  public TineProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    Options options = Options.of(environment);
    // Generated classes reach private members as nestmates, which came with Java 11.
    if (environment.getSourceVersion().compareTo(SourceVersion.RELEASE_11) < 0) {
      whyNot =
          "the build is for Java "
              + environment.getSourceVersion().name().replace("RELEASE_", "")
              + ". Use --release 17 or later";
      return;
    }
    rewriter =
        Javac.behind(environment)
            .map(javac -> new Rewriter(environment, javac, options))
            .orElse(null);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Arrays.stream(Marker.values()).map(Marker::qualifiedName).collect(Collectors.toSet());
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
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would trip -Xlint:processing.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (Element element :
        round.getElementsAnnotatedWithAny(annotations.toArray(TypeElement[]::new))) {
      if ((element.getKind() == ElementKind.METHOD && Marker.SPAWNABLE.isOn(element))
          || (element.getKind().isField() && Marker.SCRATCH.isOn(element))) {
        accept(element);
      }
    }
    if (rewriter != null && round.processingOver()) {
      rewriter.lastRound();
    } else if (rewriter != null) {
      rewriter.round(round.getRootElements());
    }
    return true;
  }

  private void accept(Element element) {
    Declarations.check(element)
        .ifPresent(misuse ->
            say(Diagnostic.Kind.ERROR, Reporter.text(misuse.tag(), misuse.message()), element));
    if (rewriter == null) {
      NotRewritten complaint = NotRewritten.of(element, whyNot);
      say(complaint.kind(), complaint.text(), element);
    } else {
      rewriter.add(element);
    }
  }

  private void say(Diagnostic.Kind kind, String text, Element element) {
    processingEnv.getMessager().printMessage(kind, text, element);
  }
}
