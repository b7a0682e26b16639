package dev.tine.processor.analysis.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.tine.processor.plan.Escapes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;

/** The sources and class files that the user's compilation sees, for the length of one round. */
public final class UserBuild {
  private final Elements elements;
  private final Trees trees;
  private final ModuleElement module;
  private final Resources resources;
  private final Jdk jdk;
  private final Packages packages;
  private final List<String> options = new ArrayList<>();
  private final Map<CompilationUnitTree, Source> sources = new HashMap<>();

  /** Packages are looked up as code in {@code module} would see them. */
  public UserBuild(
      ProcessingEnvironment environment, Trees trees, ModuleElement module, GivenSources given) {
    this.elements = environment.getElementUtils();
    this.trees = trees;
    this.module = module;
    this.resources = new Resources(environment.getFiler());
    this.jdk = new Jdk(elements);
    this.packages = new Packages(elements, module, given, resources, jdk);
    options.addAll(
        List.of("-source", environment.getSourceVersion().name().replace("RELEASE_", "")));
    options.addAll(environment.isPreviewEnabled() ? List.of("--enable-preview") : List.of());
    options.addAll(jdk.options(given.importedPackages()));
  }

  /** The language level and the view of the JDK, as javac options. */
  List<String> options() {
    return options;
  }

  /** The source file of a class, unless this build has it as a class file. */
  public Optional<Source> sourceOf(TypeElement type) {
    return Optional.ofNullable(trees.getPath(type))
        .map(TreePath::getCompilationUnit)
        .map(unit -> sources.computeIfAbsent(unit, key -> read(key, Map.of())));
  }

  /** The source file of a class, with text inserted at some of its positions. */
  public Source sourceWith(TypeElement type, Map<Integer, String> insertions) {
    return read(trees.getPath(type).getCompilationUnit(), insertions);
  }

  /** The top-level class around the class with this internal name, which may be anonymous. */
  public Optional<TypeElement> topLevelOf(String internalName) {
    String name = internalName.replace('/', '.');
    for (int end = name.length(); end > 0; end = name.lastIndexOf('$', end - 1)) {
      TypeElement type = elements.getTypeElement(module, name.substring(0, end));
      if (type != null && !type.getNestingKind().isNested()) {
        return Optional.of(type);
      }
    }
    return Optional.empty();
  }

  Packages.Listing list(String packageName) {
    return packages.list(packageName);
  }

  /** The binary names of a class and of its member classes at any depth. */
  List<String> binaryNames(TypeElement type) {
    List<String> names = new ArrayList<>(List.of(elements.getBinaryName(type).toString()));
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(t -> names.addAll(binaryNames(t)));
    return names;
  }

  Subtypes subtypes() {
    return new Subtypes(elements, name -> packages.list(name).classes());
  }

  /** A class file from the class path, the module path or an earlier build's output. */
  Optional<byte[]> classFile(String internalName) {
    Optional<TypeElement> topLevel = topLevelOf(internalName);
    ModuleElement home = topLevel.map(elements::getModuleOf).orElse(module);
    if (jdk.has(home)) {
      return Optional.empty();
    }
    int slash = internalName.lastIndexOf('/');
    String folder = internalName.substring(0, Math.max(slash, 0)).replace('/', '.');
    String file = internalName.substring(slash + 1) + ".class";
    if (home.isUnnamed()) {
      return resources.bytes(StandardLocation.CLASS_PATH, folder, file);
    }
    String inModule = home.getQualifiedName() + "/" + folder;
    return resources
        .bytes(StandardLocation.PATCH_MODULE_PATH, inModule, file)
        .or(() -> resources.bytes(StandardLocation.MODULE_PATH, inModule, file))
        .or(() -> resources.bytes(StandardLocation.CLASS_OUTPUT, folder, file));
  }

  private Source read(CompilationUnitTree unit, Map<Integer, String> insertions) {
    String name = unit.getSourceFile().getName();
    String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    String folder = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    try {
      String text = unit.getSourceFile().getCharContent(true).toString();
      Map<Integer, String> lastFirst = new TreeMap<>(Comparator.reverseOrder());
      lastFirst.putAll(ForeignMembers.printed(text, unit, trees));
      lastFirst.putAll(insertions);
      packages.willCompile(text);
      StringBuilder whole = new StringBuilder(text);
      lastFirst.forEach((at, inserted) -> whole.insert(at, Escapes.beyond(text, inserted)));
      return new Source(folder.replace('.', '/') + file, whole.toString());
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
