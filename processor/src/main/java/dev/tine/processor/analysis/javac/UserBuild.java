package dev.tine.processor.analysis.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleFinder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileManager.Location;
import javax.tools.StandardLocation;

/** The sources and class files that the user's compilation sees, for the length of one round. */
public final class UserBuild {
  private final ProcessingEnvironment environment;
  private final Elements elements;
  private final Trees trees;
  private final ModuleElement module;
  private final ModuleFinder jdk = ModuleFinder.ofSystem();
  private final Map<CompilationUnitTree, Source> sources = new HashMap<>();
  private final Map<String, List<TypeElement>> packages = new HashMap<>();

  /** Packages are looked up as code in {@code module} would see them. */
  public UserBuild(ProcessingEnvironment environment, Trees trees, ModuleElement module) {
    this.environment = environment;
    this.elements = environment.getElementUtils();
    this.trees = trees;
    this.module = module;
  }

  /** The language level, as javac options. */
  List<String> languageOptions() {
    String level = Integer.toString(environment.getSourceVersion().ordinal());
    return environment.isPreviewEnabled()
        ? List.of("-source", level, "--enable-preview")
        : List.of("-source", level);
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

  /** The top-level classes of a package that is not the JDK's. */
  List<TypeElement> classesIn(String packageName) {
    return packages.computeIfAbsent(
        packageName,
        name -> {
          PackageElement found = elements.getPackageElement(module, name);
          return found == null || isJdk(elements.getModuleOf(found))
              ? List.of()
              : ElementFilter.typesIn(found.getEnclosedElements());
        });
  }

  /** The binary names of a class and of its member classes at any depth. */
  List<String> binaryNames(TypeElement type) {
    List<String> names = new ArrayList<>(List.of(elements.getBinaryName(type).toString()));
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(t -> names.addAll(binaryNames(t)));
    return names;
  }

  /** A class file from the class path, the module path or an earlier build's output. */
  Optional<byte[]> classFile(String internalName) {
    Optional<TypeElement> topLevel = topLevelOf(internalName);
    ModuleElement home = topLevel.map(elements::getModuleOf).orElse(module);
    if (isJdk(home)) {
      return Optional.empty();
    }
    int slash = internalName.lastIndexOf('/');
    String folder = internalName.substring(0, Math.max(slash, 0)).replace('/', '.');
    String file = internalName.substring(slash + 1) + ".class";
    if (home.isUnnamed()) {
      return resource(StandardLocation.CLASS_PATH, folder, file);
    }
    String inModule = home.getQualifiedName() + "/" + folder;
    return resource(StandardLocation.PATCH_MODULE_PATH, inModule, file)
        .or(() -> resource(StandardLocation.MODULE_PATH, inModule, file))
        .or(() -> resource(StandardLocation.CLASS_OUTPUT, folder, file));
  }

  private boolean isJdk(ModuleElement candidate) {
    return !candidate.isUnnamed() && jdk.find(candidate.getQualifiedName().toString()).isPresent();
  }

  private Optional<byte[]> resource(Location location, String folder, String file) {
    try (InputStream in =
        environment.getFiler().getResource(location, folder, file).openInputStream()) {
      return Optional.of(in.readAllBytes());
    } catch (IOException | IllegalArgumentException absent) {
      return Optional.empty();
    }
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
      StringBuilder whole = new StringBuilder(text);
      lastFirst.forEach(whole::insert);
      return new Source(folder.replace('.', '/') + file, whole.toString());
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
