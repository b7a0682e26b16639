package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.shapes.CallSites;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/**
 * {@code new} for an inner class, which needs its enclosing instance, and for a private
 * constructor.
 */
record CreationRewrite(Copier copier) implements Rewrite {
  @Override
  public Optional<Code> apply(TreePath path) {
    if (!(path.getLeaf() instanceof NewClassTree creation) || creation.getClassBody() != null) {
      return Optional.empty();
    }
    ExecutableElement constructor = CallSites.callee(copier.unit, path);
    if (!isSpecial(constructor)) {
      return Optional.empty();
    }
    boolean diamond =
        creation.getIdentifier() instanceof ParameterizedTypeTree generic
            && generic.getTypeArguments().isEmpty();
    return Optional.of(
        create(
            path,
            constructor,
            diamond ? Optional.empty() : Optional.of((DeclaredType) copier.unit.type(path)),
            Optional.ofNullable(creation.getEnclosingExpression())
                .map(outer -> copier.copy(Syntax.child(path, outer))),
            copier.copy(path, creation.getArguments())));
  }

  /** Whether calling the constructor takes more than respelling its class's name. */
  boolean isSpecial(ExecutableElement constructor) {
    TypeElement type = Access.declaring(constructor);
    copier.receivers.use(constructor);
    return !Access.isCopied(type)
        && (Access.isInner(type) || copier.receivers.isIndirect(constructor));
  }

  /** With no {@code exact} type, the type arguments are inferred. */
  Code create(
      TreePath at,
      ExecutableElement constructor,
      Optional<DeclaredType> exact,
      Optional<Code> writtenOuter,
      List<Code> arguments) {
    TypeElement type = Access.declaring(constructor);
    Optional<Code> outer =
        Access.isInner(type)
            ? writtenOuter.or(() -> Optional.of(enclosing(at, type)))
            : Optional.empty();
    List<Code> all = new ArrayList<>(arguments);
    outer.ifPresent(instance -> all.add(0, instance));
    if (copier.host.access().isHidden(type)) {
      return createStatic(copier.host.types().raw(type), exact, all);
    }
    if (copier.receivers.isIndirect(constructor)) {
      Wanted standIn = copier.host.standIns().members(type, type);
      standIn.members.add(constructor);
      standIn.usesReal = true;
      return Code.of(
          standIn.name, ".", standIn.real, "(", createStatic(standIn.name, exact, all), ")");
    }
    List<TypeName> own = exact.map(copier.host.types()::arguments).orElse(List.of());
    Code typeArguments =
        exact.isPresent() && own.isEmpty()
            ? Code.NONE
            : Code.of("<", Code.commas(own.stream().map(name -> Code.of(name)).toList()), ">");
    return Code.of(
        outer.orElseThrow(),
        ".new ",
        type.getSimpleName(),
        typeArguments,
        "(",
        Code.commas(arguments),
        ")");
  }

  private Code createStatic(ClassName name, Optional<DeclaredType> exact, List<Code> arguments) {
    Code type =
        exact.map(t -> Code.of(copier.host.types().applied(name, t))).orElse(Code.of(name, "<>"));
    return Code.of("new ", type, "(", Code.commas(arguments), ")");
  }

  private Code enclosing(TreePath at, TypeElement inner) {
    TypeElement holder = copier.receivers.holder(at, inner).orElseThrow();
    if (Access.isCopied(holder)) {
      throw new NotCopied("its local or anonymous class creates an inherited inner class");
    }
    return copier.receivers.instance(holder);
  }
}
