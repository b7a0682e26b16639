package dev.tine.processor.analysis.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** The sources and class files that the user's compilation sees, for the length of one round. */
public final class UserBuild {
  private final Elements elements;
  private final Trees trees;
  private final ModuleElement module;
  private final GivenSources given;
  private final Mentions mentions = new Mentions();
  private final Packages packages;
  private final List<String> options = new ArrayList<>();
  private final Map<CompilationUnitTree, Source> outlines = new HashMap<>();

  /** Packages are looked up as code in {@code module} would see them. */
  public UserBuild(
      ProcessingEnvironment environment, Trees trees, ModuleElement module, GivenSources given) {
    this.elements = environment.getElementUtils();
    this.trees = trees;
    this.module = module;
    this.given = given;
    Jdk jdk = new Jdk(elements);
    Resources resources = new Resources(environment.getFiler());
    this.packages = new Packages(elements, module, given, resources, mentions, jdk);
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
    return unitOf(type).map(unit -> source(unit, text -> {}));
  }

  /** The source file of a class, with text inserted at some of its positions. */
  public Source sourceWith(TypeElement type, Map<Integer, String> insertions) {
    return source(unitOf(type).orElseThrow(), text -> insertions.forEach(text::insert));
  }

  /** The same, with the bodies of only those methods that are {@code wanted}. */
  public Source outlineWith(TypeElement type, Map<Integer, String> insertions, Set<Tree> wanted) {
    CompilationUnitTree unit = unitOf(type).orElseThrow();
    return source(
        unit,
        text -> {
          insertions.forEach(text::insert);
          new Outline(unit, trees.getSourcePositions(), text).keepOnly(wanted);
        });
  }

  /** What code that uses a class needs of its source file. */
  Optional<Source> outlineOf(TypeElement type) {
    return unitOf(type)
        .map(unit ->
            outlines.computeIfAbsent(unit, absent -> outlineWith(type, Map.of(), Set.of())));
  }

  /**
   * The top-level class around the class with this internal name, which may be anonymous. A
   * library's classes are not loaded, and have none.
   */
  public Optional<TypeElement> topLevelOf(String internalName) {
    mentions.addClass(internalName);
    if (library(packageOf(internalName)).isPresent()) {
      return Optional.empty();
    }
    String name = internalName.replace('/', '.');
    for (int end = name.length(); end > 0; end = name.lastIndexOf('$', end - 1)) {
      Optional<TypeElement> type = given.find(elements, trees, module, name.substring(0, end));
      if (type.isPresent() && !type.get().getNestingKind().isNested()) {
        return type;
      }
    }
    return Optional.empty();
  }

  Mentions mentions() {
    return mentions;
  }

  Optional<List<String>> library(String packageName) {
    return packages.library(packageName);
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

  Subtypes subtypesIn(String packageName) {
    return new Subtypes(elements, list(packageName).classes());
  }

  /** A class file from the class path, the module path or an earlier build's output. */
  Optional<byte[]> classFile(String internalName) {
    return packages.classFile(
        packageOf(internalName), internalName.substring(internalName.lastIndexOf('/') + 1));
  }

  static String packageOf(String internalName) {
    return internalName.substring(0, Math.max(internalName.lastIndexOf('/'), 0)).replace('/', '.');
  }

  private Optional<CompilationUnitTree> unitOf(TypeElement type) {
    return Optional.ofNullable(trees.getPath(type)).map(TreePath::getCompilationUnit);
  }

  private Source source(CompilationUnitTree unit, Consumer<EditedText> changes) {
    String name = unit.getSourceFile().getName();
    String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    String folder = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    return new Source(folder.replace('.', '/') + file, () -> read(unit, changes));
  }

  private String read(CompilationUnitTree unit, Consumer<EditedText> changes) {
    try {
      EditedText text = new EditedText(unit.getSourceFile().getCharContent(true).toString());
      ForeignMembers.printed(text.original(), unit, trees).forEach(text::insert);
      changes.accept(text);
      return text.edited(0);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
