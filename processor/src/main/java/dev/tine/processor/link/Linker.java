package dev.tine.processor.link;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Runs passes on the class files of the compilation in progress.
 *
 * <p>Each class of a planned nest is taken out of the output as soon as javac has written it, and
 * comes back only when the whole nest is linked. So a build that fails or is killed in between
 * leaves those classes missing, and the next build compiles them again.
 */
public final class Linker {
  private final Javac javac;
  private final List<Pass> passesForEveryNest = new ArrayList<>();

  /** Nests that are not linked yet, under the host's name and under the generated class's. */
  private final Map<String, PendingNest> pending = new LinkedHashMap<>();

  /** Top-level classes that were linked or given up. */
  private final Set<String> settled = new HashSet<>();

  private final Set<String> declaredInSource = new HashSet<>();

  /** Starts to listen to the compiler. Call it once, from the processor's {@code init}. */
  public Linker(Javac javac) {
    this.javac = javac;
    javac.task().addTaskListener(new Listener());
  }

  /**
   * Asks for passes to be run, in order, on a top-level class.
   *
   * @param host its internal name
   * @param tasks the internal name of the top-level class generated for it, if any
   */
  public void plan(String host, @Nullable String tasks, List<Pass> passes) {
    if (pending.containsKey(host)) {
      throw new IllegalStateException(host + " is already planned");
    }
    PendingNest nest = new PendingNest(host, tasks, passes);
    pending.put(host, nest);
    if (tasks != null) {
      pending.put(tasks, nest);
    }
  }

  /** Asks for a pass to be run on every nest of the compilation, after those planned for it. */
  public void planForEveryNest(Pass pass) {
    passesForEveryNest.add(pass);
  }

  private void entered(CompilationUnitTree unit) {
    String prefix =
        unit.getPackageName() == null
            ? ""
            : unit.getPackageName().toString().replace('.', '/') + "/";
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        declaredInSource.add(prefix + type.getSimpleName());
      }
    }
  }

  private void generated(TypeElement type, CompilationUnitTree unit) {
    String topLevel = internalName(topLevelOf(type));
    if (settled.contains(topLevel) || topLevel.endsWith("-info")) {
      return;
    }
    if (!pending.containsKey(topLevel) && !passesForEveryNest.isEmpty()) {
      plan(topLevel, null, List.of());
    }
    PendingNest nest = pending.get(topLevel);
    if (nest == null) {
      return;
    }
    try {
      nest.take(topLevel, internalName(type), outputOf(type, unit));
    } catch (IOException unreachable) {
      Unlinked.report(javac, type, unreachable);
      return;
    }
    if (nest.isComplete()) {
      link(nest);
    }
  }

  /**
   * A nest that lacks a class declared in source belongs to a compilation that has already failed,
   * and stays out of the output. One that lacks anything else would be lost without a word.
   */
  private void compilationEnded() {
    for (PendingNest nest : pending.values().stream().distinct().toList()) {
      if (nest.hasHost() && nest.hasTasks()) {
        link(nest);
      } else if (nest.hasHost() && !declaredInSource.contains(nest.tasks)) {
        fail(nest, nest.tasks + " was not compiled with it");
      }
    }
  }

  private void link(PendingNest nest) {
    for (String name : new String[] {nest.host, nest.tasks}) {
      pending.remove(name);
      settled.add(name);
    }
    try {
      nest.link(passesForEveryNest);
    } catch (IOException | RuntimeException failure) {
      fail(nest, Unlinked.describe(failure));
    }
  }

  private void fail(PendingNest nest, String reason) {
    String message = "[link] Tine could not rewrite " + nest.host.replace('/', '.') + ": " + reason;
    javac.environment().getMessager().printMessage(Diagnostic.Kind.ERROR, message);
  }

  private OutputPackage outputOf(TypeElement type, CompilationUnitTree unit) throws IOException {
    ModuleElement module = elements().getModuleOf(type);
    return OutputPackage.of(
        javac.environment().getFiler(),
        module == null ? "" : module.getQualifiedName().toString(),
        internalName(type),
        unit.getSourceFile().toUri());
  }

  private static TypeElement topLevelOf(TypeElement type) {
    TypeElement outermost = type;
    for (Element around = type.getEnclosingElement();
        around != null && around.getKind() != ElementKind.PACKAGE;
        around = around.getEnclosingElement()) {
      if (around instanceof TypeElement outer) {
        outermost = outer;
      }
    }
    return outermost;
  }

  private String internalName(TypeElement type) {
    return elements().getBinaryName(type).toString().replace('.', '/');
  }

  private Elements elements() {
    return javac.environment().getElementUtils();
  }

  private final class Listener implements TaskListener {
    @Override
    public void finished(TaskEvent event) {
      switch (event.getKind()) {
        case ENTER -> entered(event.getCompilationUnit());
        case GENERATE -> generated(event.getTypeElement(), event.getCompilationUnit());
        case COMPILATION -> compilationEnded();
        default -> {}
      }
    }
  }
}
