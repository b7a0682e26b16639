package dev.tine.processor.analysis.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** The sources that javac was given, and the files that merely lie beside them. */
public final class GivenSources {
  private static final Pattern TOP_LEVEL_FILE = Pattern.compile("([^-$]+)\\.(java|class)");

  private final Map<String, Set<String>> namesByPackage = new HashMap<>();
  private final Set<String> imported = new TreeSet<>();
  private final Set<Path> roots = new HashSet<>();
  private final Map<String, TreePath> declarations = new HashMap<>();

  /** Adds a root element of a round. */
  public void add(TypeElement type, Trees trees) {
    TreePath path = trees.getPath(type);
    if (path == null) {
      return;
    }
    declarations.put(type.getQualifiedName().toString(), path);
    CompilationUnitTree unit = path.getCompilationUnit();
    String packageName = Objects.toString(unit.getPackageName(), "");
    namesByPackage
        .computeIfAbsent(packageName, absent -> new TreeSet<>())
        .add(type.getSimpleName().toString());
    for (ImportTree statement : unit.getImports()) {
      imported.add(statement.getQualifiedIdentifier().toString().replaceAll("\\.[A-Z*].*", ""));
    }
    URI uri = unit.getSourceFile().toUri();
    if ("file".equals(uri.getScheme())) {
      String up = packageName.isEmpty() ? "" : packageName.replaceAll("[^.]+\\.?", "../");
      roots.add(Path.of(uri).resolveSibling(up).normalize());
    }
  }

  /** Looks a class up. javac knows the class of a compact source file only by its tree. */
  public Optional<TypeElement> find(
      Elements elements, Trees trees, ModuleElement module, String qualifiedName) {
    return Optional.ofNullable(elements.getTypeElement(module, qualifiedName))
        .or(() ->
            Optional.ofNullable(declarations.get(qualifiedName))
                .map(path -> (TypeElement) trees.getElement(path))
                .filter(type -> module.equals(elements.getModuleOf(type))));
  }

  /** The simple names of the classes given in a package. */
  public Set<String> classesIn(String packageName) {
    return namesByPackage.getOrDefault(packageName, Set.of());
  }

  /** Of those whose names follow the JDK's conventions. */
  Set<String> importedPackages() {
    return imported;
  }

  /** The other class names that files with this extension have, in the package's source folders. */
  List<String> filesBeside(String packageName, String extension) {
    return roots.stream()
        .map(root -> new File(root.toFile(), packageName.replace('.', '/')).list())
        .filter(Objects::nonNull)
        .flatMap(Arrays::stream)
        .map(TOP_LEVEL_FILE::matcher)
        .filter(Matcher::matches)
        .filter(file -> file.group(2).equals(extension))
        .map(file -> file.group(1))
        .filter(name -> !classesIn(packageName).contains(name))
        .sorted()
        .distinct()
        .toList();
  }
}
