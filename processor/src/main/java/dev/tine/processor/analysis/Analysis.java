package dev.tine.processor.analysis;

import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import dev.tine.processor.analysis.effects.Effects;
import dev.tine.processor.analysis.javac.CompiledClasses;
import dev.tine.processor.analysis.javac.PrivateJavac;
import dev.tine.processor.analysis.javac.Source;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.analysis.javac.Unresolved;
import dev.tine.processor.analysis.javac.UserBuild;
import dev.tine.processor.plan.Finding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * Analyses the annotated classes of one round together, since each run of javac has a fixed cost.
 */
public final class Analysis {
  /** What became of one top-level class. */
  public sealed interface Outcome {}

  /** It was analysed. The errors are those of its file's {@code size} expressions. */
  public record Analysed(AnnotatedClass result, List<Finding> sizeErrors) implements Outcome {}

  /** It, or a class that it needs, does not compile yet; or the analysis failed. */
  public record Waiting(String why) implements Outcome {}

  private final class File {
    final List<TypeElement> hosts = new ArrayList<>();
    final Set<Tree> methods = new HashSet<>();
    final SizeProbes probes;

    File(TypeElement first) {
      probes = new SizeProbes(first.getQualifiedName().toString().replace('.', '/'));
    }

    Source whole() {
      return build.sourceWith(hosts.get(0), probes.insertions());
    }

    Source outline() {
      return build.outlineWith(hosts.get(0), probes.insertions(), methods);
    }
  }

  private final UserBuild build;
  private final PrivateJavac javac;
  private final Trees trees;

  public Analysis(UserBuild build, PrivateJavac javac, Trees trees) {
    this.build = build;
    this.javac = javac;
    this.trees = trees;
  }

  /** The {@code hosts} are top-level classes of the user's compilation. */
  public Map<TypeElement, Outcome> of(Collection<TypeElement> hosts) {
    Map<File, Unit> files = attribute(files(hosts));
    files.putAll(
        attribute(
            files.keySet().stream()
                .filter(f -> f.probes.dropBroken(Objects.requireNonNull(files.get(f))))
                .toList()));
    List<Source> clean =
        files.entrySet().stream()
            .filter(file -> file.getValue().errors().isEmpty())
            .map(file -> file.getKey().whole())
            .toList();
    Effects effects = new Effects(new CompiledClasses(build, javac, clean));

    Map<TypeElement, Outcome> outcomes = new LinkedHashMap<>();
    files.forEach((file, unit) ->
        file.hosts.forEach(host -> outcomes.put(host, outcome(host, file, unit, effects))));
    return outcomes;
  }

  private static Outcome outcome(TypeElement host, File file, Unit unit, Effects effects) {
    if (!unit.errors().isEmpty()) {
      return new Waiting(Unit.describe(unit.errors().get(0)));
    }
    try {
      AnnotatedClass result =
          AnnotatedClass.analyse(unit, host.getQualifiedName().toString(), effects);
      return new Analysed(result, file.probes.findings());
    } catch (Unresolved notYet) {
      return new Waiting(String.valueOf(notYet.getMessage()));
    } catch (RuntimeException | StackOverflowError fault) {
      return new Waiting(Fault.describe(fault));
    }
  }

  private Collection<File> files(Collection<TypeElement> hosts) {
    Map<Object, File> byUnit = new LinkedHashMap<>();
    for (TypeElement host : hosts) {
      File file =
          byUnit.computeIfAbsent(trees.getPath(host).getCompilationUnit(), unit -> new File(host));
      file.hosts.add(host);
      for (Element method : AnnotatedClass.annotated(host, Marker.SPAWNABLE)) {
        if (trees.getPath(method) != null) {
          file.methods.add(trees.getTree(method));
          file.probes.add((ExecutableElement) method, trees, javac);
        }
      }
    }
    return byUnit.values();
  }

  private Map<File, Unit> attribute(Collection<File> files) {
    Map<Source, File> bySource = new LinkedHashMap<>();
    files.forEach(file -> bySource.put(file.outline(), file));
    Map<File, Unit> attributed = new LinkedHashMap<>();
    javac
        .attribute(bySource.keySet())
        .forEach((source, unit) -> attributed.put(bySource.get(source), unit));
    return attributed;
  }
}
