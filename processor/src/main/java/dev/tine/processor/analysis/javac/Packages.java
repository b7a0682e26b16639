package dev.tine.processor.analysis.javac;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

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

  private final Elements elements;
  private final ModuleElement module;
  private final GivenSources given;
  private final Resources resources;
  private final Mentions mentions;
  private final Libraries libraries;
  private final Jdk jdk;
  private final Map<String, Listing> listings = new HashMap<>();
  private final Map<String, Map<String, Source>> strays = new HashMap<>();

  Packages(
      Elements elements,
      ModuleElement module,
      GivenSources given,
      Resources resources,
      Mentions mentions,
      Jdk jdk) {
    this.elements = elements;
    this.module = module;
    this.given = given;
    this.resources = resources;
    this.mentions = mentions;
    this.libraries = new Libraries(resources, mentions);
    this.jdk = jdk;
  }

  /** The binary names of a package's classes, unless the build has source for it. */
  Optional<List<String>> library(String packageName) {
    if (!given.classesIn(packageName).isEmpty() || !strays(packageName).isEmpty()) {
      return Optional.empty();
    }
    ModuleElement home = homeOf(packageName);
    return (jdk.has(home) ? Optional.of(List.<String>of()) : libraries.classesIn(home, packageName))
        .map(names -> names.stream().map(name -> qualified(packageName, name)).toList());
  }

  /** A package that is no {@link #library}. */
  Listing list(String packageName) {
    return listings.computeIfAbsent(
        packageName,
        name -> {
          Map<String, Source> found = strays(name);
          return new Listing(found.isEmpty() ? whole(name) : named(name, found.keySet()), found);
        });
  }

  Optional<byte[]> classFile(String packageName, String name) {
    ModuleElement home = homeOf(packageName);
    return jdk.has(home)
        ? Optional.empty()
        : libraries.find(home, packageName, name).map(Resources::bytes);
  }

  private ModuleElement homeOf(String packageName) {
    PackageElement found = elements.getPackageElement(module, packageName);
    return found == null ? module : elements.getModuleOf(found);
  }

  private Map<String, Source> strays(String packageName) {
    return strays.computeIfAbsent(packageName, this::findStrays);
  }

  private Map<String, Source> findStrays(String packageName) {
    Map<String, Source> found = new TreeMap<>();
    for (String name : given.filesBeside(packageName, "java")) {
      String qualified = qualified(packageName, name);
      String path = qualified.replace('.', '/') + ".java";
      resources
          .source(packageName, name)
          .map(Resources::text)
          .ifPresent(text -> found.put(qualified, new Source(path, text)));
    }
    return found;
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
    names.addAll(mentions.unqualified());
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
