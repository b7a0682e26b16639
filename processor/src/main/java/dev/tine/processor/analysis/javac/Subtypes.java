package dev.tine.processor.analysis.javac;

import dev.tine.processor.analysis.Marker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Which classes of a package extend which, told from their headers so that none is compiled. */
final class Subtypes {
  private final Elements elements;
  private final Function<String, List<TypeElement>> topLevelClasses;
  private final Map<String, Map<String, Set<String>>> byPackage = new HashMap<>();

  Subtypes(Elements elements, Function<String, List<TypeElement>> topLevelClasses) {
    this.elements = elements;
    this.topLevelClasses = topLevelClasses;
  }

  /** All names are internal names. */
  List<String> beside(String neighbour, String type) {
    String packageName =
        neighbour.substring(0, Math.max(neighbour.lastIndexOf('/'), 0)).replace('/', '.');
    return List.copyOf(
        byPackage.computeIfAbsent(packageName, this::index).getOrDefault(type, Set.of()));
  }

  private Map<String, Set<String>> index(String packageName) {
    Map<String, Set<String>> subtypes = new HashMap<>();
    topLevelClasses.apply(packageName).stream()
        .filter(type -> !Marker.GENERATED.isOn(type))
        .flatMap(Subtypes::withMembers)
        .forEach(
            type ->
                supertypes(type)
                    .forEach(
                        parent ->
                            subtypes
                                .computeIfAbsent(name(parent), unused -> new TreeSet<>())
                                .add(name(type))));
    return subtypes;
  }

  private static Stream<TypeElement> withMembers(TypeElement type) {
    return Stream.concat(
        Stream.of(type),
        ElementFilter.typesIn(type.getEnclosedElements()).stream().flatMap(Subtypes::withMembers));
  }

  private static Stream<TypeElement> supertypes(TypeElement type) {
    return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .filter(parent -> parent.getKind() == TypeKind.DECLARED)
        .map(parent -> (TypeElement) ((DeclaredType) parent).asElement())
        .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)));
  }

  private String name(TypeElement type) {
    return elements.getBinaryName(type).toString().replace('.', '/');
  }
}
