package dev.tine.processor.analysis;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.effects.Effects;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.plan.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** A top-level class that uses Tine, as the private javac sees it. */
public record AnnotatedClass(
    Unit unit, TypeElement type, List<AnnotatedMethod> methods, List<Finding> errors) {
  static AnnotatedClass analyse(Unit unit, String qualifiedName, Effects effects) {
    TypeElement type = unit.declared(qualifiedName);
    List<AnnotatedMethod> methods = new ArrayList<>();
    List<Finding> errors = new ArrayList<>();
    for (Element member : annotated(type, Marker.SPAWNABLE)) {
      TreePath path = unit.trees().getPath(member);
      if (path != null && path.getLeaf() instanceof MethodTree tree && tree.getBody() != null) {
        AnnotatedMethod method = new AnnotatedMethod(unit, path, effects);
        methods.add(method);
        errors.addAll(method.errors());
      }
    }
    if (!annotated(type, Marker.SCRATCH).isEmpty()) {
      errors.addAll(ScratchAssignments.in(unit, type));
    }
    errors.addAll(effects.scratchFindings(unit.internalName(type)));
    return new AnnotatedClass(unit, type, methods, errors.stream().distinct().toList());
  }

  /** The members of a class, at any depth, that carry a marker. */
  static List<Element> annotated(TypeElement type, Marker marker) {
    return type.getEnclosedElements().stream()
        .flatMap(member ->
            member instanceof TypeElement nested
                ? annotated(nested, marker).stream()
                : Stream.<Element>of(member).filter(marker::isOn))
        .toList();
  }
}
