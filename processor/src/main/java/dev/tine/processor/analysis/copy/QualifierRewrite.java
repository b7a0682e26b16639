package dev.tine.processor.analysis.copy;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.CallSites;
import dev.tine.processor.plan.Code;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/**
 * What stands before a private member: {@code node.left} becomes {@code PrivateNode.of(node).left}.
 */
record QualifierRewrite(Copier copier) implements Rewrite {
  private static final Set<String> KEYWORDS = Set.of("this", "super", "class");

  @Override
  public Optional<Code> apply(TreePath path) {
    Element member = qualifies(path) ? copier.unit.element(path.getParentPath()) : null;
    if (member == null
        || !(member.getKind().isField() || member.getKind() == ElementKind.METHOD)
        || KEYWORDS.contains(member.getSimpleName().toString())
        || copier.unit.types().erasure(copier.unit.type(path)).getKind() == TypeKind.ARRAY) {
      return Optional.empty();
    }
    Receivers receivers = copier.receivers;
    if (CallSites.isSuper(path.getLeaf())) {
      TypeElement through = (TypeElement) ((DeclaredType) copier.unit.type(path)).asElement();
      if (path.getLeaf() instanceof IdentifierTree && receivers.isInCopiedClass(path)) {
        receivers.use(member);
        return Optional.empty();
      }
      if (path.getParentPath().getLeaf() instanceof MemberReferenceTree) {
        throw new NotCopied("it has a method reference through super");
      }
      return Optional.of(receivers.ofSuper(through, member, path));
    }
    if (!receivers.isIndirect(member)) {
      receivers.use(member);
      return Optional.empty();
    }
    return Optional.of(
        namesType(copier, path) && copier.unit.element(path) instanceof TypeElement type
            ? receivers.ofStatic(type, member, path)
            : receivers.on(copier.value(path), member, path));
  }

  /** Whether the tree is the name of a type, and not an expression. */
  static boolean namesType(Copier copier, TreePath path) {
    return switch (path.getLeaf().getKind()) {
      case PARAMETERIZED_TYPE, ARRAY_TYPE, ANNOTATED_TYPE -> true;
      case IDENTIFIER, MEMBER_SELECT -> {
        Element element = copier.unit.element(path);
        yield element instanceof TypeElement
            || (element != null && element.getKind() == ElementKind.TYPE_PARAMETER);
      }
      default -> false;
    };
  }

  private static boolean qualifies(TreePath path) {
    Tree parent = path.getParentPath().getLeaf();
    return (parent instanceof MemberSelectTree select
            && select.getExpression().equals(path.getLeaf()))
        || (parent instanceof MemberReferenceTree reference
            && reference.getQualifierExpression().equals(path.getLeaf()));
  }
}
