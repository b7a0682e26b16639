package dev.tine.processor.testing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tine.processor.OptionsProcessor;
import dev.tine.processor.TineProcessor;
import dev.tine.processor.link.Pass;
import dev.tine.processor.link.Planner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Sources compiled to a folder, and what javac said. */
public record Build(Path classes, boolean succeeded, List<Message> said) {
  /** One diagnostic. The file is a bare name, or empty. */
  public record Message(Diagnostic.Kind kind, String file, long line, String text) {
    static Message of(Diagnostic<? extends JavaFileObject> said) {
      String file = said.getSource() == null ? "" : said.getSource().getName();
      return new Message(
          said.getKind(),
          file.replaceAll(".*[/\\\\]", ""),
          said.getLineNumber(),
          said.getMessage(Locale.ROOT));
    }

    @Override
    public String toString() {
      return "%s:%d: %s: %s".formatted(file, line, kind.name().toLowerCase(Locale.ROOT), text);
    }
  }

  public static final String CLASS_PATH = System.getProperty("java.class.path");

  private static final String IMPORTS =
      "import dev.tine.*; import java.util.*; import java.util.function.*; ";
  private static final Pattern FIRST_TYPE =
      Pattern.compile("(?:class|interface|record|enum) ([\\p{L}\\w$]+)");

  /** The oracle: no processor. */
  public static Build plain(Path folder, String... sources) {
    return of(folder, List.of(), sources).orFail();
  }

  /** With Tine's processor, which may refuse. */
  public static Build tine(Path folder, String... sources) {
    return tine(folder, List.of(), sources);
  }

  public static Build tine(Path folder, List<String> options, String... sources) {
    return of(folder, options, List.of(new OptionsProcessor(), new TineProcessor()), sources);
  }

  /** Runs the passes on every class. */
  public static Build linked(Path folder, List<Pass> passes, String... sources) {
    return of(folder, List.of(Planner.everyClass(passes)), sources).orFail();
  }

  public static Build of(Path folder, List<? extends Processor> processors, String... sources) {
    return of(folder, List.of(), processors, sources);
  }

  /**
   * Each file is named after its first type. Unless it has a package, the common imports go on its
   * first line, so its line numbers are as written.
   */
  private static Build of(
      Path folder, List<String> options, List<? extends Processor> processors, String... sources) {
    try {
      Path root = Files.createTempDirectory(folder, "build ");
      List<Path> files = new ArrayList<>();
      for (String source : sources) {
        Matcher name = FIRST_TYPE.matcher(source);
        assertThat(name.find()).isTrue();
        String text = source.startsWith("package ") ? source : IMPORTS + source;
        files.add(Files.writeString(root.resolve(name.group(1) + ".java"), text));
      }
      Path classes = Files.createDirectory(root.resolve("classes"));
      Path generated = Files.createDirectory(root.resolve("generated"));
      List<String> all = new ArrayList<>(options);
      all.addAll(List.of("-encoding", "UTF-8", "-cp", CLASS_PATH));
      all.addAll(List.of("-d", classes.toString(), "-s", generated.toString()));
      return of(classes, all, processors, files);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static Build of(
      Path classes, List<String> options, List<? extends Processor> processors, List<Path> files)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    try (StandardJavaFileManager manager = javac.getStandardFileManager(said, null, null)) {
      List<String> all = Stream.concat(Stream.of("-g"), options.stream()).toList();
      JavaCompiler.CompilationTask task =
          javac.getTask(null, manager, said, all, null, manager.getJavaFileObjectsFromPaths(files));
      task.setProcessors(processors);
      boolean succeeded = task.call();
      return new Build(
          classes, succeeded, said.getDiagnostics().stream().map(Message::of).toList());
    }
  }

  /** Everything that javac said, a line each, as {@code Main.java:3: error: [tag] text}. */
  public String messages() {
    return String.join("\n", said.stream().map(Message::toString).toList());
  }

  /** The text of a generated file, such as {@code Main_Tasks}. */
  public String generated(String name) throws IOException {
    return Files.readString(classes.resolveSibling("generated").resolve(name + ".java"));
  }

  public Build orFail() {
    assertWithMessage(messages()).that(succeeded).isTrue();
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

  public Object run() throws Exception {
    return run("Main");
  }

  /** Calls {@code run()} in a fresh loader, after putting every class through the verifier. */
  public Object run(String className) throws Exception {
    try (URLClassLoader loader = loader()) {
      for (String file : files()) {
        // Reflection links a class without initialising it.
        String name = file.replaceAll("\\.class$", "").replace('/', '.');
        assertThat(loader.loadClass(name).getDeclaredMethods()).isNotNull();
      }
      return loader.loadClass(className).getMethod("run").invoke(null);
    } catch (InvocationTargetException failure) {
      throw new AssertionError("run() failed", failure.getCause());
    }
  }
}
