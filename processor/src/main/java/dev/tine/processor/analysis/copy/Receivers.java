package dev.tine.processor.analysis.copy;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.plan.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** What stands before the dot when a static method outside the class uses one of its members. */
final class Receivers {
  private final Host host;
  private final TypeElement owner;
  private final String self;

  /** For code from a method of {@code owner}, whose {@code this} is now called {@code self}. */
  Receivers(Host host, TypeElement owner, String self) {
    this.host = host;
    this.owner = owner;
    this.self = self;
  }

  /** Whether a member of a class that can be named is used through a stand-in. */
  boolean isIndirect(Element member) {
    TypeElement declaring = Access.declaring(member);
    return !Access.isCopied(declaring)
        && !host.access().isHidden(declaring)
        && host.access().needsStandIn(member);
  }

  /** Records that a member is used as written, which a hidden class must then declare. */
  void use(Element member) {
    TypeElement declaring = Access.declaring(member);
    if (host.access().isHidden(declaring)) {
      host.standIns().type(declaring).members.add(member);
    }
  }

  /** For a member that the user named with no dot. Empty if a copied class has it itself. */
  Optional<Code> implicit(TreePath at, Element member) {
    Optional<TypeElement> holder = holder(at, member);
    if (holder.filter(Access::isCopied).isPresent()) {
      use(member);
      return Optional.empty();
    }
    if (isProtected(member) && !holder.equals(Optional.of(owner))) {
      throw new NotCopied("it uses " + member + ", which is protected, from a nested class");
    }
    if (!member.getModifiers().contains(Modifier.STATIC)) {
      return Optional.of(on(instance(holder.orElseThrow()), member, at));
    }
    TypeElement declaring = Access.declaring(member);
    boolean reachable = host.access().allows(declaring) || host.access().isHidden(declaring);
    return Optional.of(ofStatic(reachable ? declaring : holder.orElse(declaring), member, at));
  }

  Code ofStatic(TypeElement named, Element member, TreePath at) {
    use(member);
    return Code.of(isIndirect(member) ? standIn(member, at).name : host.types().raw(named));
  }

  /** {@code receiver}, made fit to have {@code member} selected from it. */
  Code on(Code receiver, Element member, TreePath at) {
    use(member);
    return isIndirect(member) ? converted(standIn(member, at), receiver) : receiver;
  }

  /** For {@code super.member}, where {@code super} has the type {@code through}. */
  Code ofSuper(TypeElement through, Element member, TreePath at) {
    requireOwnCode(at, "super");
    if (member.getKind().isField() || member.getModifiers().contains(Modifier.STATIC)) {
      TypeMirror parent =
          through.getKind().isInterface() ? through.asType() : owner.getSuperclass();
      return isIndirect(member)
          ? on(Code.of(self), member, at)
          : on(Code.of("((", host.types().of(parent), ") ", self, ")"), member, at);
    }
    if (!host.unit().types().directSupertypes(owner.asType()).stream()
        .map(host.unit().types()::asElement)
        .toList()
        .contains(through)) {
      throw new NotCopied("it uses super of an enclosing class");
    }
    Wanted standIn = host.standIns().superMethods(Access.declaring(member), owner, through);
    standIn.members.add(member);
    return converted(standIn, Code.of(self));
  }

  /** The instance of the method's own class, or of a class around it. */
  Code instance(TypeElement type) {
    Code instance = Code.of(self);
    for (TypeElement inner = owner; !inner.equals(type); inner = Access.declaring(inner)) {
      boolean hidden = host.access().isHidden(inner);
      Wanted standIn = hidden ? host.standIns().type(inner) : host.standIns().members(inner, inner);
      standIn.usesOuter = true;
      instance = Code.of(hidden ? instance : converted(standIn, instance), ".", standIn.outer);
    }
    return instance;
  }

  /** The innermost class around {@code at} that has {@code member}. */
  Optional<TypeElement> holder(TreePath at, Element member) {
    Types types = host.unit().types();
    TypeElement declaring = Access.declaring(member);
    return classesAround(at).stream()
        .filter(type ->
            member.getModifiers().contains(Modifier.PRIVATE)
                ? type.equals(declaring)
                : types.isSubtype(types.erasure(type.asType()), types.erasure(declaring.asType())))
        .findFirst();
  }

  boolean isInCopiedClass(TreePath at) {
    return Access.isCopied(classesAround(at).get(0));
  }

  private List<TypeElement> classesAround(TreePath at) {
    List<TypeElement> classes = new ArrayList<>();
    for (TreePath path = at; path != null; path = path.getParentPath()) {
      if (path.getLeaf() instanceof ClassTree) {
        classes.add((TypeElement) Objects.requireNonNull(host.unit().element(path)));
      }
    }
    return classes;
  }

  private Wanted standIn(Element member, TreePath at) {
    TypeElement declaring = Access.declaring(member);
    if (isProtected(member)) {
      requireOwnCode(at, "the protected " + member);
    }
    Wanted standIn = host.standIns().members(declaring, isProtected(member) ? owner : declaring);
    standIn.members.add(member);
    return standIn;
  }

  /** Protected, in another package: only a subclass's own code may use it. */
  private boolean isProtected(Element member) {
    return member.getModifiers().contains(Modifier.PROTECTED) && !host.access().allows(member);
  }

  private void requireOwnCode(TreePath at, String what) {
    if (isInCopiedClass(at)) {
      throw new NotCopied("it uses " + what + " from a local or anonymous class");
    }
  }

  private static Code converted(Wanted standIn, Code receiver) {
    standIn.usesOf = true;
    return Code.of(standIn.name, ".", standIn.of, "(", receiver, ")");
  }
}
