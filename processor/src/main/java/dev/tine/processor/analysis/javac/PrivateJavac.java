package dev.tine.processor.analysis.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.PackageElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles sources against the user's build without touching it. Nothing reaches the disk. */
public final class PrivateJavac implements AutoCloseable {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-implicit:none", "-g", "-Xmaxerrs", "99999", "-Xmaxwarns", "99999");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager jdk = compiler.getStandardFileManager(null, null, null);
  private final UserBuild build;

  public PrivateJavac(UserBuild build) {
    this.build = build;
  }

  /** The trees of each source, with what javac said about that file. */
  public Map<Source, Unit> attribute(Collection<Source> sources) {
    return trees(sources, /* attribute= */ true);
  }

  /** The trees of a source, with no name resolved. */
  public Unit parse(Source source) {
    return trees(List.of(source), /* attribute= */ false).values().iterator().next();
  }

  /** Class files by internal name, and the errors for which some may be missing. */
  record Output(Map<String, byte[]> classes, List<Diagnostic<? extends JavaFileObject>> errors) {}

  Output compile(Collection<Source> sources) {
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    BuildFileManager files = new BuildFileManager(jdk, build);
    task(sources, files, said, "-Xlint:none").call();
    return mayDoBetter(files, said)
        ? compile(sources)
        : new Output(files.output(), Unit.errorsAmong(said.getDiagnostics()));
  }

  /** Loads all the classes of a library's package, which the user's javac must not. */
  Subtypes subtypesIn(String packageName) {
    BuildFileManager files = new BuildFileManager(jdk, build);
    Elements elements =
        task(List.of(), files, new DiagnosticCollector<>(), "-Xlint:none").getElements();
    PackageElement found = elements.getPackageElement(elements.getModuleElement(""), packageName);
    return new Subtypes(
        elements, found == null ? List.of() : ElementFilter.typesIn(found.getEnclosedElements()));
  }

  private static boolean mayDoBetter(
      BuildFileManager files, DiagnosticCollector<JavaFileObject> said) {
    return !Unit.errorsAmong(said.getDiagnostics()).isEmpty() && files.showedTooLittle();
  }

  private Map<Source, Unit> trees(Collection<Source> sources, boolean attribute) {
    Map<Source, Unit> units = new LinkedHashMap<>();
    if (sources.isEmpty()) {
      return units;
    }
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    BuildFileManager files = new BuildFileManager(jdk, build);
    JavacTask task = task(sources, files, said, "-Xlint:all");
    try {
      var parsed = task.parse().iterator();
      if (attribute) {
        task.analyze();
      }
      if (mayDoBetter(files, said)) {
        return trees(sources, attribute);
      }
      for (Source source : sources) {
        CompilationUnitTree tree = parsed.next();
        List<Diagnostic<? extends JavaFileObject>> own =
            said.getDiagnostics().stream().filter(d -> source.equals(d.getSource())).toList();
        units.put(source, new Unit(task, tree, source.text(), own));
      }
      return units;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private JavacTask task(
      Collection<Source> sources,
      BuildFileManager files,
      DiagnosticCollector<JavaFileObject> said,
      String lint) {
    sources.forEach(source -> build.mentions().addSource(source.text()));
    List<String> options = new ArrayList<>(OPTIONS);
    options.add(lint);
    options.addAll(build.options());
    return (JavacTask) compiler.getTask(Writer.nullWriter(), files, said, options, null, sources);
  }

  @Override
  public void close() throws IOException {
    jdk.close();
  }
}
