package dev.tine.processor.analysis.copy;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.plan.Code;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;

/**
 * The generated file has other imports and no access to the class's scope, so types are respelled.
 */
record TypeRewrite(Copier copier) implements Rewrite {
  @Override
  public Optional<Code> apply(TreePath path) {
    Tree tree = path.getLeaf();
    boolean named =
        tree instanceof IdentifierTree
            || tree instanceof MemberSelectTree
            || (tree instanceof ParameterizedTypeTree generic
                && !generic.getTypeArguments().isEmpty());
    Element element = named && !isVar(tree) ? copier.unit.element(path) : null;
    if (element instanceof TypeParameterElement variable) {
      return Optional.of(Code.of(copier.host.types().of(variable.asType())));
    }
    if (!(element instanceof TypeElement type)) {
      return Optional.empty();
    }
    if (Access.isCopied(type)) {
      return copiedClass(path, type);
    }
    Tree parent = path.getParentPath().getLeaf();
    boolean qualifies =
        parent instanceof MemberSelectTree
            || (parent instanceof ParameterizedTypeTree generic && generic.getType().equals(tree))
            || parent instanceof MemberReferenceTree;
    return Optional.of(
        Code.of(
            qualifies && !(tree instanceof ParameterizedTypeTree)
                ? copier.host.types().raw(type)
                : copier.host.types().of(copier.unit.type(path))));
  }

  /** Some versions of javac give the type that they infer the position of the word. */
  private boolean isVar(Tree tree) {
    int start = copier.unit.start(tree);
    return copier.unit.end(tree) == start + 3 && copier.unit.text().startsWith("var", start);
  }

  /**
   * Each version of the method has its own copy of the class, which a test of type would notice.
   */
  private Optional<Code> copiedClass(TreePath path, TypeElement type) {
    Tree inner = path.getLeaf();
    for (Tree around : path) {
      boolean tests =
          switch (around.getKind()) {
            case TYPE_CAST -> ((TypeCastTree) around).getType().equals(inner);
            case INSTANCE_OF, BINDING_PATTERN -> true;
            case CATCH -> inner instanceof VariableTree;
            default -> false;
          };
      if (tests) {
        throw new NotCopied("it tests or casts to its local class " + type.getSimpleName());
      }
      inner = around;
    }
    return Optional.empty();
  }
}
