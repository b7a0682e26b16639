package dev.tine.processor.link;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Sources compiled to a folder, and what javac said. Each has a {@code run()} in class Main. */
public record Build(Path classes, boolean succeeded, String messages) {
  public static final String CLASS_PATH = System.getProperty("java.class.path");

  private static final String IMPORTS =
      "import dev.tine.*; import java.util.*; import java.util.function.*; ";
  private static final Pattern FIRST_TYPE = Pattern.compile("(?:class|interface) (\\w+)");

  /** The oracle: no processor. */
  public static Build plain(Path folder, String... sources) {
    return of(folder, List.of(), sources).orFail();
  }

  /** Runs the passes on every class. */
  public static Build linked(Path folder, List<Pass> passes, String... sources) {
    return of(folder, List.of(Planner.everyClass(passes)), sources).orFail();
  }

  /** The common imports go on each source's first line, so its line numbers are as written. */
  public static Build of(Path folder, List<? extends Processor> processors, String... sources) {
    try {
      Path root = Files.createTempDirectory(folder, "build ");
      List<Path> files = new ArrayList<>();
      for (String source : sources) {
        Matcher name = FIRST_TYPE.matcher(source);
        assertThat(name.find()).isTrue();
        files.add(Files.writeString(root.resolve(name.group(1) + ".java"), IMPORTS + source));
      }
      Path classes = Files.createDirectory(root.resolve("classes"));
      return of(classes, List.of("-cp", CLASS_PATH, "-d", classes.toString()), processors, files);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static Build of(
      Path classes, List<String> options, List<? extends Processor> processors, List<Path> files)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    try (StandardJavaFileManager manager = javac.getStandardFileManager(said, null, null)) {
      List<String> all = Stream.concat(Stream.of("-g"), options.stream()).toList();
      JavaCompiler.CompilationTask task =
          javac.getTask(null, manager, said, all, null, manager.getJavaFileObjectsFromPaths(files));
      task.setProcessors(processors);
      return new Build(classes, task.call(), said.getDiagnostics().toString());
    }
  }

  public Build orFail() {
    assertWithMessage(messages).that(succeeded).isTrue();
    return this;
  }

  public List<String> files() throws IOException {
    try (Stream<Path> all = Files.walk(classes)) {
      return all.filter(Files::isRegularFile)
          .map(file -> classes.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }

  public ClassNode read(String name) throws IOException {
    ClassNode node = new ClassNode();
    new ClassReader(Files.readAllBytes(classes.resolve(name + ".class"))).accept(node, 0);
    return node;
  }

  /** A fresh loader. The JVM verifies each class that it links. */
  public URLClassLoader loader() throws IOException {
    return new URLClassLoader(new URL[] {classes.toUri().toURL()}, Build.class.getClassLoader());
  }

  /** Calls {@code Main.run()} in a fresh loader, after putting every class through the verifier. */
  public Object run() throws Exception {
    try (URLClassLoader loader = loader()) {
      for (String file : files()) {
        // Reflection links a class without initialising it.
        assertThat(loader.loadClass(file.replace(".class", "")).getDeclaredMethods()).isNotNull();
      }
      return loader.loadClass("Main").getMethod("run").invoke(null);
    } catch (InvocationTargetException failure) {
      throw new AssertionError("run() failed", failure.getCause());
    }
  }
}
