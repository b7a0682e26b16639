package dev.tine.processor;

import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.javac.GivenSources;
import dev.tine.processor.check.CheckedBuild;
import dev.tine.processor.link.Javac;
import dev.tine.processor.link.Linker;
import dev.tine.processor.link.Pass;
import dev.tine.processor.link.Passes;
import dev.tine.processor.link.graft.Graft;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Sees each annotated top-level class through the rounds, until the linker has a plan for it. */
final class Rewriter {
  /** Elements do not last from one round to the next, so names are kept. */
  private record HostName(String module, String qualifiedName) {}

  private static final String RUNTIME_CLASS = "dev.tine.runtime.Tine";

  private final ProcessingEnvironment environment;
  private final Javac javac;
  private final Options options;
  private final Linker linker;
  private final GivenSources given = new GivenSources();
  private final Set<HostName> seen = new HashSet<>();

  /** The classes still to be analysed, with what stood in the way last time. */
  private final Map<HostName, String> pending = new LinkedHashMap<>();

  Rewriter(ProcessingEnvironment environment, Javac javac, Options options) {
    this.environment = environment;
    this.javac = javac;
    this.options = options;
    this.linker = new Linker(javac);
    javac
        .task()
        .addTaskListener(new UnseenAnnotations(javac.trees(), type -> seen.contains(name(type))));
    if (options.check()) {
      CheckedBuild.install(javac, linker);
    }
  }

  void add(Element annotated) {
    Element host = annotated;
    while (host.getEnclosingElement() instanceof TypeElement outer) {
      host = outer;
    }
    if (seen.add(name((TypeElement) host))) {
      pending.put(name((TypeElement) host), "");
    }
  }

  /** Deals with every pending class that compiles by now. */
  void round(Set<? extends Element> roots) {
    ElementFilter.typesIn(roots).forEach(type -> given.add(type, javac.trees()));
    Map<String, List<HostName>> byModule =
        pending.keySet().stream()
            .collect(
                Collectors.groupingBy(HostName::module, LinkedHashMap::new, Collectors.toList()));
    byModule.forEach((module, names) -> round(module, names.stream().map(this::type).toList()));
  }

  /** No source can be generated any more, so what is still pending runs serially. */
  void lastRound() {
    pending.forEach((name, why) -> {
      TreePath path = javac.trees().getPath(type(name));
      javac.task().addTaskListener(new NotAnalysed(javac.trees(), name.qualifiedName(), path, why));
      link(name, null);
    });
    pending.clear();
  }

  private void round(String module, List<TypeElement> hosts) {
    if (elements().getTypeElement(elements().getModuleElement(module), RUNTIME_CLASS) == null) {
      String message =
          "this class needs Tine's runtime. Add dev.tine:tine-runtime as a dependency, and in a"
              + " module also `requires dev.tine.runtime`.";
      environment
          .getMessager()
          .printMessage(Diagnostic.Kind.ERROR, Reporter.text("no-runtime", message), hosts.get(0));
      return;
    }
    try {
      Round.Result result =
          new Round(
                  environment, javac, elements().getModuleElement(module), given, options.explain())
              .process(hosts);
      for (TypeElement host : hosts) {
        String why = result.waiting().get(host);
        if (why == null) {
          pending.remove(name(host));
          link(name(host), result.written().get(host));
        } else {
          pending.put(name(host), why);
        }
      }
    } catch (IOException failure) {
      environment
          .getMessager()
          .printMessage(
              Diagnostic.Kind.ERROR,
              Reporter.text("write", "cannot write generated source: " + failure));
    }
  }

  private void link(HostName host, @Nullable Draft draft) {
    List<Pass> passes = new ArrayList<>(options.check() ? Passes.serial() : Passes.standard());
    String generated = null;
    if (draft != null) {
      passes.add(0, new Graft(draft.plan(), draft.generated().userLines()));
      generated = draft.plan().generated().canonicalName().replace('.', '/');
    }
    linker.plan(host.qualifiedName().replace('.', '/'), generated, passes);
  }

  private HostName name(TypeElement host) {
    return new HostName(
        elements().getModuleOf(host).getQualifiedName().toString(),
        host.getQualifiedName().toString());
  }

  private TypeElement type(HostName name) {
    ModuleElement module = elements().getModuleElement(name.module());
    return given.find(elements(), javac.trees(), module, name.qualifiedName()).orElseThrow();
  }

  private Elements elements() {
    return environment.getElementUtils();
  }
}
