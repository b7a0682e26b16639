package dev.tine.processor;

import com.palantir.javapoet.ClassName;
import dev.tine.processor.analysis.Analysis;
import dev.tine.processor.analysis.AnnotatedClass;
import dev.tine.processor.analysis.AnnotatedMethod;
import dev.tine.processor.analysis.Marker;
import dev.tine.processor.analysis.javac.GivenSources;
import dev.tine.processor.analysis.javac.PrivateJavac;
import dev.tine.processor.analysis.javac.Source;
import dev.tine.processor.analysis.javac.UserBuild;
import dev.tine.processor.link.Javac;
import dev.tine.processor.plan.Finding;
import dev.tine.processor.plan.MethodRef;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Takes the annotated classes of one module through analysis to generated source, in one round. */
final class Round {
  /** Why each class that must wait for a later round does, and what was written for the others. */
  record Result(Map<TypeElement, String> waiting, Map<TypeElement, Draft> written) {}

  private final ProcessingEnvironment environment;
  private final Javac javac;
  private final Elements elements;
  private final ModuleElement module;
  private final GivenSources given;
  private final UserBuild build;
  private final Reporter reporter;
  private final boolean explain;

  Round(
      ProcessingEnvironment environment,
      Javac javac,
      ModuleElement module,
      GivenSources given,
      boolean explain) {
    this.environment = environment;
    this.javac = javac;
    this.elements = environment.getElementUtils();
    this.module = module;
    this.build = new UserBuild(javac.environment(), javac.trees(), module, given);
    this.given = given;
    this.reporter = new Reporter(build, javac.trees(), environment.getMessager());
    this.explain = explain;
  }

  Result process(Collection<TypeElement> hosts) throws IOException {
    Result result = new Result(new HashMap<>(), new HashMap<>());
    try (PrivateJavac privateJavac = new PrivateJavac(build)) {
      Drafts drafts = new Drafts(privateJavac, reporter);
      List<AnnotatedMethod> methods = new ArrayList<>();
      new Analysis(build, privateJavac, javac.trees())
          .of(hosts)
          .forEach((host, outcome) -> {
            if (outcome instanceof Analysis.Analysed analysed) {
              methods.addAll(analysed.result().methods());
              accept(host, analysed, drafts);
            } else if (outcome instanceof Analysis.Waiting waiting) {
              result.waiting().put(host, waiting.why());
            }
          });
      comment(methods);
      for (Draft draft : drafts.finish()) {
        String internalName = draft.plan().host().canonicalName().replace('.', '/');
        TypeElement host = build.topLevelOf(internalName).orElseThrow();
        write(draft, host);
        result.written().put(host, draft);
      }
    }
    return result;
  }

  private void accept(TypeElement host, Analysis.Analysed analysed, Drafts drafts) {
    AnnotatedClass result = analysed.result();
    analysed.sizeErrors().forEach(reporter::report);
    result.errors().forEach(reporter::report);
    if (analysed.sizeErrors().isEmpty() && result.errors().isEmpty()) {
      drafts.request(result, generatedName(host));
    }
  }

  private void comment(List<AnnotatedMethod> methods) {
    Set<MethodRef> forked =
        methods.stream().flatMap(AnnotatedMethod::callees).collect(Collectors.toSet());
    for (AnnotatedMethod method : methods) {
      method.serialWarning(forked).ifPresent(reporter::report);
      if (explain) {
        method.explanations().forEach(reporter::report);
      }
    }
  }

  /** {@code Foo_Tasks}, unless the user has a class of that name. */
  private ClassName generatedName(TypeElement host) {
    ClassName name = ClassName.get(host).peerClass(host.getSimpleName() + "_Tasks");
    while (existing(name).filter(type -> !Marker.GENERATED.isOn(type)).isPresent()) {
      name = name.peerClass(name.simpleName() + "_");
    }
    return name;
  }

  private Optional<TypeElement> existing(ClassName name) {
    return Optional.ofNullable(elements.getTypeElement(module, name.canonicalName()));
  }

  /** {@code javac *.java} with no {@code -d} compiles what an earlier build generated, too. */
  private void write(Draft draft, TypeElement host) throws IOException {
    ClassName name = draft.plan().generated();
    Optional<Source> earlier =
        given.classesIn(name.packageName()).contains(name.simpleName())
            ? existing(name).flatMap(build::sourceOf)
            : Optional.empty();
    if (earlier.isEmpty()) {
      String prefix = module.isUnnamed() ? "" : module.getQualifiedName() + "/";
      try (Writer out =
          environment
              .getFiler()
              .createSourceFile(prefix + name.canonicalName(), host)
              .openWriter()) {
        out.write(draft.generated().text());
      }
    } else if (!earlier.get().text().equals(draft.generated().text())) {
      String message =
          earlier.get().path()
              + " is left over from an earlier build, and is being compiled as a source. Delete it,"
              + " and use -d or -s to keep generated files out of the source folder.";
      AnnotatedMethod first = draft.methods().get(0);
      reporter.report(
          Finding.error(
              "stale", first.ref().owner(), draft.plan().methods().get(0).line(), message));
    }
  }
}
