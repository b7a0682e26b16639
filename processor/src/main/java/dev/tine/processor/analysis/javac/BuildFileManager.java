package dev.tine.processor.analysis.javac;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Shows a private javac the user's build as its class path, and keeps its output in memory. */
final class BuildFileManager extends ForwardingJavaFileManager<JavaFileManager> {
  private final UserBuild build;
  private final Map<String, byte[]> output = new HashMap<>();
  private final Map<String, List<String>> librariesShown = new HashMap<>();

  BuildFileManager(JavaFileManager jdk, UserBuild build) {
    super(jdk);
    this.build = build;
  }

  /** The class files written so far, by internal name. */
  Map<String, byte[]> output() {
    return output;
  }

  /** Whether a package has turned out to go on in another jar, since javac listed it. */
  boolean showedTooLittle() {
    return librariesShown.entrySet().stream()
        .anyMatch(shown -> !build.library(shown.getKey()).equals(Optional.of(shown.getValue())));
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<Kind> kinds, boolean recurse) throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    List<JavaFileObject> files = new ArrayList<>();
    Optional<List<String>> library = build.library(packageName);
    if (library.isPresent()) {
      librariesShown.put(packageName, library.get());
      library.get().forEach(name -> files.add(new Listed(name, new ClassFile(name))));
      return files;
    }
    Packages.Listing listing = build.list(packageName);
    listing.strays().forEach((name, source) -> files.add(new Listed(name, source)));
    for (TypeElement type : listing.classes()) {
      Optional<Source> source = build.outlineOf(type);
      if (source.isPresent()) {
        files.add(new Listed(type.getQualifiedName().toString(), source.get()));
      } else {
        build.binaryNames(type).forEach(name -> files.add(new Listed(name, new ClassFile(name))));
      }
    }
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Listed listed ? listed.name : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, Kind kind, FileObject sibling) {
    return new ClassFile(className);
  }

  private final class Listed extends ForwardingJavaFileObject<JavaFileObject> {
    private final String name;

    Listed(String name, JavaFileObject file) {
      super(file);
      this.name = name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      CharSequence text = super.getCharContent(ignoreEncodingErrors);
      build.mentions().addSource(text.toString());
      return text;
    }
  }

  private final class ClassFile extends SimpleJavaFileObject {
    private final String internalName;

    ClassFile(String binaryName) {
      super(Source.uri(binaryName + ".class"), Kind.CLASS);
      this.internalName = binaryName.replace('.', '/');
    }

    @Override
    public InputStream openInputStream() throws IOException {
      byte[] bytes =
          build.classFile(internalName).orElseThrow(() -> new FileNotFoundException(internalName));
      build.mentions().addClassFile(bytes);
      return new ByteArrayInputStream(bytes);
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          output.put(internalName, toByteArray());
        }
      };
    }
  }
}
