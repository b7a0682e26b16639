package dev.tine.processor.analysis.copy;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.javac.Declared;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Code;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * {@code this}, and members named with no dot: {@code weight(c)} becomes {@code self.weight(c)}.
 */
record NameRewrite(Copier copier) implements Rewrite {
  @Override
  public Optional<Code> apply(TreePath path) {
    if (path.getLeaf() instanceof MemberSelectTree select
        && select.getIdentifier().contentEquals("this")) {
      return instance(
          Objects.requireNonNull(copier.unit.element(Syntax.child(path, select.getExpression()))));
    }
    if (!(path.getLeaf() instanceof IdentifierTree name) || name.getName().contentEquals("super")) {
      return Optional.empty();
    }
    Element element = copier.unit.element(path);
    if (element == null || isEnumLabel(path, element)) {
      return Optional.empty();
    }
    if (element.getKind() == ElementKind.FIELD && name.getName().contentEquals("this")) {
      return instance(Declared.around(element));
    }
    if (element.getKind().isField() || element.getKind() == ElementKind.METHOD) {
      return copier
          .receivers
          .implicit(path, element)
          .map(before -> Code.of(before, ".", name.getName()));
    }
    return element instanceof VariableElement
        ? Optional.of(Code.of(copier.nameOf(element)))
        : Optional.empty();
  }

  private Optional<Code> instance(Element type) {
    return Access.isCopied(type)
        ? Optional.empty()
        : Optional.of(copier.receivers.instance((TypeElement) type));
  }

  private static boolean isEnumLabel(TreePath path, Element element) {
    Tree parent = path.getParentPath().getLeaf();
    return element.getKind() == ElementKind.ENUM_CONSTANT
        && (parent instanceof CaseTree arm
            ? !path.getLeaf().equals(arm.getBody())
            : parent.getKind().name().equals("CONSTANT_CASE_LABEL"));
  }
}
