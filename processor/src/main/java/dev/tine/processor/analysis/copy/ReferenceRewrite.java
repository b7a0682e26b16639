package dev.tine.processor.analysis.copy;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** A method reference that no stand-in can serve: {@code Node::weight} becomes a lambda. */
record ReferenceRewrite(Copier copier) implements Rewrite {
  @Override
  public Optional<Code> apply(TreePath path) {
    if (!(path.getLeaf() instanceof MemberReferenceTree reference)
        || !(copier.unit.element(path) instanceof ExecutableElement method)) {
      return Optional.empty();
    }
    TreePath qualifier = Syntax.child(path, reference.getQualifierExpression());
    if (!QualifierRewrite.namesType(copier, qualifier)
        || copier.unit.type(qualifier).getKind() == TypeKind.ARRAY) {
      return Optional.empty();
    }
    TypeElement owner = Access.declaring(method);
    List<TypeMirror> parameters = new ArrayList<>();
    method.getParameters().forEach(parameter -> parameters.add(parameter.asType()));
    CreationRewrite creation = new CreationRewrite(copier);
    if (method.getKind() == ElementKind.CONSTRUCTOR) {
      Optional<DeclaredType> exact =
          Optional.of((DeclaredType) owner.asType())
              .filter(type -> owner.getTypeParameters().isEmpty());
      return creation.isSpecial(method)
          ? Optional.of(
              lambda(
                  path,
                  method,
                  parameters,
                  all -> creation.create(path, method, exact, Optional.empty(), all)))
          : Optional.empty();
    }
    if (method.getModifiers().contains(Modifier.STATIC) || !copier.receivers.isIndirect(method)) {
      return Optional.empty();
    }
    parameters.add(0, copier.unit.type(qualifier));
    return Optional.of(
        lambda(
            path,
            method,
            parameters,
            all ->
                Code.of(
                    copier.receivers.on(all.get(0), method, path),
                    "." + method.getSimpleName() + "(",
                    Code.commas(all.subList(1, all.size())),
                    ")")));
  }

  /**
   * A lambda's stated types must be exactly its interface's, while a reference may box and widen.
   * So it states them only where inference may depend on it, as in {@code comparing(Node::weight)}.
   */
  private Code lambda(
      TreePath path,
      ExecutableElement method,
      List<TypeMirror> types,
      Function<List<Code>, Code> body) {
    boolean typed =
        copier.unit.element(path.getParentPath()) instanceof ExecutableElement taker
            && !taker.getTypeParameters().isEmpty()
            && copier.host.types().variablesInScope(method).isEmpty()
            && types.stream().noneMatch(type -> type.getKind().isPrimitive());
    List<Code> declared = new ArrayList<>();
    List<Code> used = new ArrayList<>();
    for (TypeMirror type : types) {
      String name = copier.names.fresh("given");
      declared.add(typed ? Code.of(copier.host.types().of(type), " ", name) : Code.of(name));
      used.add(Code.of(name));
    }
    return Code.of("(", Code.commas(declared), ") -> ", body.apply(used));
  }
}
