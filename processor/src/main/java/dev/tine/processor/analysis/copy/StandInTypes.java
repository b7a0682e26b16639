package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.TypeName;
import dev.tine.processor.plan.Plan.Signature;
import dev.tine.processor.plan.Plan.Variable;
import dev.tine.processor.plan.StandIn;
import dev.tine.processor.plan.StandIn.Form;
import dev.tine.processor.plan.StandIn.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Declares the stand-ins that copied code has asked for, and those that they need in turn. */
final class StandInTypes {
  private static final Set<Modifier> KEPT =
      EnumSet.of(Modifier.ABSTRACT, Modifier.FINAL, Modifier.SEALED, Modifier.NON_SEALED);

  private final Host host;

  StandInTypes(Host host) {
    this.host = host;
  }

  List<StandIn> declareAll() {
    List<StandIn> declared = new ArrayList<>();
    for (int next = 0; next < host.standIns().all().size(); next++) {
      Wanted wanted = host.standIns().all().get(next);
      declared.add(wanted.key.role() == Role.TYPE ? type(wanted) : members(wanted));
    }
    return declared;
  }

  private StandIn members(Wanted wanted) {
    TypeElement through = wanted.key.through();
    boolean isInterface = through.getKind().isInterface();
    boolean isSuper = wanted.key.role() == Role.SUPER;
    Form form = isInterface && !isSuper ? Form.INTERFACE : Form.CLASS;
    return new StandIn(
        wanted.name,
        host.unit().internalName(wanted.key.real()),
        Signatures.label(wanted.key.declaring()),
        wanted.key.role(),
        form,
        form == Form.CLASS ? Set.of(Modifier.STATIC, Modifier.FINAL) : Set.of(),
        host.types().variablesInScope(wanted.key.declaring()),
        null,
        List.of(),
        List.of(),
        null,
        new StandInMembers(host, wanted, form).declare(),
        isSuper ? new StandIn.Super(host.unit().internalName(through), isInterface) : null);
  }

  private StandIn type(Wanted wanted) {
    TypeElement type = wanted.key.real();
    Form form = form(type);
    hideSupertypesThatCannotBeExtended(type);
    if (form != Form.ENUM) {
      type.getPermittedSubclasses().forEach(host.types()::of);
    }
    Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
    if (form == Form.CLASS || form == Form.INTERFACE) {
      type.getModifiers().stream().filter(KEPT::contains).forEach(modifiers::add);
      if (form == Form.CLASS) {
        modifiers.add(Modifier.STATIC);
      } else {
        modifiers.remove(Modifier.ABSTRACT);
      }
    }
    return new StandIn(
        wanted.name,
        host.unit().internalName(type),
        Signatures.label(type),
        Role.TYPE,
        form,
        modifiers,
        host.types().variablesInScope(type),
        form == Form.CLASS ? host.types().of(type.getSuperclass()) : null,
        host.types().of(type.getInterfaces()),
        type.getEnclosedElements().stream()
            .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
            .map(constant -> constant.getSimpleName().toString())
            .toList(),
        form == Form.RECORD ? components(type) : null,
        new StandInMembers(host, wanted, form).declare(),
        null);
  }

  private void hideSupertypesThatCannotBeExtended(TypeElement type) {
    for (TypeMirror direct : host.unit().types().directSupertypes(type.asType())) {
      TypeElement parent = (TypeElement) ((DeclaredType) direct).asElement();
      boolean unconstructible =
          form(type) == Form.CLASS
              && parent.getKind() == ElementKind.CLASS
              && (Access.isInner(parent)
                  || StandInMembers.callableConstructor(host, parent).isEmpty());
      if ((parent.getModifiers().contains(Modifier.SEALED) || unconstructible)
          && !host.access().isHidden(parent)) {
        host.access().hide(parent);
      }
    }
  }

  private Signature components(TypeElement record) {
    List<Variable> components =
        record.getRecordComponents().stream()
            .map(c -> new Variable(host.types().of(c.asType()), c.getSimpleName().toString()))
            .toList();
    boolean varargs =
        ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
            .filter(constructor -> StandInMembers.isCanonical(host, constructor))
            .anyMatch(ExecutableElement::isVarArgs);
    return new Signature("", List.of(), components, varargs, TypeName.VOID, List.of());
  }

  private static Form form(TypeElement type) {
    return switch (type.getKind()) {
      case ENUM -> Form.ENUM;
      case RECORD -> Form.RECORD;
      case CLASS -> Form.CLASS;
      default -> Form.INTERFACE;
    };
  }
}
