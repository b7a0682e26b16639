package dev.tine.processor.analysis.javac;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;

/**
 * Lists the packages of the user's build, apart from the JDK's.
 *
 * <p>To list a package, javac parses every source of it on the source path, and so reports errors
 * in files that are no part of the build. Where such strays lie about, classes are looked up by
 * name instead, and only the private javac is shown the strays.
 */
final class Packages {
  /** A package's top-level classes, and its strays by qualified name. */
  record Listing(List<TypeElement> classes, Map<String, Source> strays) {}

  private static final Pattern NAME =
      Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");

  private final Elements elements;
  private final ModuleElement module;
  private final GivenSources given;
  private final Resources resources;
  private final Jdk jdk;
  private final Map<String, Listing> listings = new HashMap<>();
  private final List<String> textsInUse = new ArrayList<>();

  Packages(
      Elements elements, ModuleElement module, GivenSources given, Resources resources, Jdk jdk) {
    this.elements = elements;
    this.module = module;
    this.given = given;
    this.jdk = jdk;
    this.resources = resources;
  }

  /** Any name in this source may have to be looked up. */
  void willCompile(String text) {
    textsInUse.add(text);
  }

  /** Everything in a text that could be an identifier. */
  static Set<String> namesIn(String text) {
    return NAME.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  Listing list(String packageName) {
    return listings.computeIfAbsent(
        packageName,
        name -> {
          Map<String, Source> strays = strays(name);
          return new Listing(strays.isEmpty() ? whole(name) : named(name, strays.keySet()), strays);
        });
  }

  private Map<String, Source> strays(String packageName) {
    Map<String, Source> strays = new TreeMap<>();
    for (String name : given.filesBeside(packageName, "java")) {
      String qualified = qualified(packageName, name);
      resources
          .text(StandardLocation.SOURCE_PATH, packageName, name + ".java")
          .or(() -> resources.text(StandardLocation.CLASS_PATH, packageName, name + ".java"))
          .map(text -> new Source(qualified.replace('.', '/') + ".java", text))
          .ifPresent(source -> strays.put(qualified, source));
    }
    return strays;
  }

  private List<TypeElement> whole(String packageName) {
    PackageElement found = elements.getPackageElement(module, packageName);
    return found == null || jdk.has(elements.getModuleOf(found))
        ? List.of()
        : ElementFilter.typesIn(found.getEnclosedElements());
  }

  private List<TypeElement> named(String packageName, Set<String> strays) {
    Set<String> names = new TreeSet<>(given.classesIn(packageName));
    names.addAll(given.filesBeside(packageName, "class"));
    textsInUse.forEach(text -> names.addAll(namesIn(text)));
    return names.stream()
        .map(name -> qualified(packageName, name))
        .filter(name -> !strays.contains(name))
        .map(name -> elements.getTypeElement(module, name))
        .filter(Objects::nonNull)
        .toList();
  }

  private static String qualified(String packageName, String name) {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }
}
