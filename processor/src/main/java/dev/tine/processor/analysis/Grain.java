package dev.tine.processor.analysis;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * What a {@code @Spawnable} annotation says of the grain.
 *
 * @param size as written, or the parameter that stands for it when there is a threshold
 */
record Grain(Optional<String> size, long threshold) {
  static Grain of(ExecutableElement method) {
    long threshold = value(method, "threshold", Number.class).map(Number::longValue).orElse(0L);
    List<? extends VariableElement> counts =
        method.getParameters().stream()
            .filter(
                p -> p.asType().getKind() == TypeKind.INT || p.asType().getKind() == TypeKind.LONG)
            .toList();
    Optional<String> implied =
        threshold > 0 && counts.size() == 1
            ? Optional.of(counts.get(0).getSimpleName().toString())
            : Optional.empty();
    return new Grain(
        value(method, "size", String.class).filter(s -> !s.isBlank()).or(() -> implied), threshold);
  }

  private static <T> Optional<T> value(ExecutableElement method, String name, Class<T> type) {
    return Marker.SPAWNABLE.on(method).orElseThrow().getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
        .map(entry -> entry.getValue().getValue())
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }
}
