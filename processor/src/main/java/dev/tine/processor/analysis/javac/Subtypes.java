package dev.tine.processor.analysis.javac;

import dev.tine.processor.analysis.Marker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Which classes of a package extend which, told from their headers so that none is compiled. */
final class Subtypes {
  private final Elements elements;
  private final Map<String, Set<String>> subtypes = new HashMap<>();

  Subtypes(Elements elements, List<TypeElement> topLevelClasses) {
    this.elements = elements;
    topLevelClasses.stream()
        .filter(type -> !Marker.GENERATED.isOn(type))
        .flatMap(Subtypes::withMembers)
        .forEach(type ->
            supertypes(type)
                .forEach(parent ->
                    subtypes
                        .computeIfAbsent(name(parent), unused -> new TreeSet<>())
                        .add(name(type))));
  }

  /** All names are internal names. */
  List<String> of(String type) {
    return List.copyOf(subtypes.getOrDefault(type, Set.of()));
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
