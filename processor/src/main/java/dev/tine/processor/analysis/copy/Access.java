package dev.tine.processor.analysis.copy;

import dev.tine.processor.analysis.javac.Declared;
import dev.tine.processor.analysis.javac.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** What the generated class, a neighbour in the user's package, can and cannot name. */
final class Access {
  private final Unit unit;
  private final TypeElement host;

  /** The class of a compact source file has a name that no code may use. */
  private final boolean hostIsImplicit;

  private final Set<TypeElement> alsoHidden = new HashSet<>();

  Access(Unit unit, TypeElement host) {
    this.unit = unit;
    this.host = host;
    this.hostIsImplicit = unit.elements().getTypeElement(host.getQualifiedName()) == null;
  }

  /** An anonymous or local class. It captures variables, so a forking version has its own copy. */
  static boolean isCopied(Element type) {
    return type instanceof TypeElement element
        && (element.getNestingKind() == NestingKind.MEMBER
            ? isCopied(Declared.around(element))
            : element.getNestingKind() != NestingKind.TOP_LEVEL
                && element.getKind() == ElementKind.CLASS);
  }

  /** A member class whose instances have an enclosing instance. */
  static boolean isInner(TypeElement type) {
    return type.getNestingKind() == NestingKind.MEMBER
        && !type.getModifiers().contains(Modifier.STATIC);
  }

  static TypeElement declaring(Element member) {
    Element around = Declared.around(member);
    return around instanceof TypeElement type ? type : declaring(around);
  }

  /** Whether its own modifiers let the generated class use a member. */
  boolean allows(Element member) {
    Set<Modifier> modifiers = member.getModifiers();
    return modifiers.contains(Modifier.PUBLIC)
        || (!modifiers.contains(Modifier.PRIVATE)
            && unit.elements().getPackageOf(member).equals(unit.elements().getPackageOf(host)));
  }

  /** Whether a stand-in takes the place of this type throughout the generated class. */
  boolean isHidden(TypeElement type) {
    return isHidden(type, new HashSet<>());
  }

  /** Hides a type that could be named, because a stand-in cannot extend it. */
  void hide(TypeElement type) {
    alsoHidden.add(type);
  }

  int hiddenOnRequest() {
    return alsoHidden.size();
  }

  /** Whether a member of a type that is not hidden needs a stand-in all the same. */
  boolean needsStandIn(Element member) {
    return !allows(member) || mentionsHidden(member.asType(), new HashSet<>());
  }

  private boolean isHidden(TypeElement type, Set<Element> seen) {
    if (isCopied(type) || !seen.add(type)) {
      return false;
    }
    return alsoHidden.contains(type)
        || isUnnameable(type)
        || (isInHost(type) && mentionsAny(unit.types().directSupertypes(type.asType()), seen));
  }

  private boolean isUnnameable(TypeElement type) {
    Set<Modifier> modifiers = type.getModifiers();
    return switch (type.getNestingKind()) {
      case TOP_LEVEL -> hostIsImplicit && type.equals(host);
      case MEMBER ->
          modifiers.contains(Modifier.PRIVATE)
              || (modifiers.contains(Modifier.PROTECTED) && !allows(type))
              || isUnnameable(declaring(type));
      case LOCAL, ANONYMOUS -> true;
    };
  }

  private boolean isInHost(TypeElement type) {
    return type.equals(host) || (type.getNestingKind().isNested() && isInHost(declaring(type)));
  }

  private boolean mentionsAny(List<? extends TypeMirror> types, Set<Element> seen) {
    return types.stream().anyMatch(type -> mentionsHidden(type, seen));
  }

  private boolean mentionsHidden(@Nullable TypeMirror type, Set<Element> seen) {
    if (type == null) {
      return false;
    }
    return switch (type.getKind()) {
      case ARRAY -> mentionsHidden(((ArrayType) type).getComponentType(), seen);
      case DECLARED ->
          isHidden((TypeElement) ((DeclaredType) type).asElement(), seen)
              || mentionsAny(((DeclaredType) type).getTypeArguments(), seen);
      case WILDCARD ->
          mentionsHidden(((WildcardType) type).getExtendsBound(), seen)
              || mentionsHidden(((WildcardType) type).getSuperBound(), seen);
      case INTERSECTION -> mentionsAny(((IntersectionType) type).getBounds(), seen);
      case TYPEVAR ->
          seen.add(((TypeVariable) type).asElement())
              && mentionsHidden(((TypeVariable) type).getUpperBound(), seen);
      case EXECUTABLE -> {
        ExecutableType method = (ExecutableType) type;
        yield mentionsHidden(method.getReturnType(), seen)
            || Stream.of(method.getParameterTypes(), method.getThrownTypes())
                .anyMatch(types -> mentionsAny(types, seen));
      }
      default -> false;
    };
  }
}
