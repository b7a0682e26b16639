package dev.tine.processor.analysis.effects;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.net.URI;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import java.io.OutputStream;

/** Sources compiled in memory by plain javac. */
record Compiled(Map<String, byte[]> classes) implements ClassSource {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  /** Shared, because opening the JDK's classes is most of a small compilation's time. */
  private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

  /** Compiles sources, given by the names of their files without the extension. */
  static synchronized Compiled of(Map<String, String> sources) {
    Map<String, byte[]> classes = new TreeMap<>();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<JavaFileObject> units =
        sources.entrySet().stream().map(entry -> source(entry.getKey(), entry.getValue())).toList();
    List<String> options = List.of("-g", "-proc:none");
    if (!JAVAC.getTask(null, into(classes), diagnostics, options, null, units).call()) {
      throw new AssertionError(diagnostics.getDiagnostics());
    }
    return new Compiled(classes);
  }

  @Override
  public Optional<byte[]> read(String internalName) {
    return Optional.ofNullable(classes.get(internalName));
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(uri(name + ".java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  private static JavaFileManager into(Map<String, byte[]> classes) {
    return new ForwardingJavaFileManager<>(FILES) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(uri("Output.class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name.replace('.', '/'), toByteArray());
              }
            };
          }
        };
      }
    };
  }

  private static URI uri(String file) {
    return URI.create("memory:///" + file);
  }
}
