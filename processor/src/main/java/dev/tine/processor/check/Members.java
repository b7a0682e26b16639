package dev.tine.processor.check;

import dev.tine.processor.link.Nest;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds what an instruction refers to: it names a subclass as often as the declaring class. */
final class Members {
  record Member(String declarer, boolean isFinal, boolean isVolatile, boolean isSpawnable) {}

  private record Outline(Map<String, Member> members, List<String> supertypes) {}

  private final Nest nest;
  private final Elements elements;
  private final Map<String, Outline> outlines = new HashMap<>();

  Members(Nest nest, Elements elements) {
    this.nest = nest;
    this.elements = elements;
  }

  /** The name of the nest's module, which is empty for the unnamed one. */
  String module() {
    Optional<ModuleElement> module = type(nest.host().name).map(elements::getModuleOf);
    return module.map(named -> named.getQualifiedName().toString()).orElse("");
  }

  boolean isInNest(String type) {
    return nest.find(type) != null;
  }

  Member field(String owner, String name) {
    return find(owner, name).orElse(new Member(owner, false, false, false));
  }

  /** Overloads count as one method, which is spawnable if any of them is. */
  Member method(String owner, String name) {
    return find(owner, name + "()").orElse(new Member(owner, false, false, false));
  }

  static boolean isSpawnable(MethodNode method) {
    return Methods.isAnnotated(method.invisibleAnnotations, "Ldev/tine/Spawnable;")
        && !Methods.has(method.access, Opcodes.ACC_BRIDGE);
  }

  private Optional<Member> find(String owner, String key) {
    Outline outline = outlines.computeIfAbsent(owner, this::outline);
    Optional<Member> found = Optional.ofNullable(outline.members().get(key));
    for (String supertype : outline.supertypes()) {
      found = found.or(() -> find(supertype, key));
    }
    return found;
  }

  private Outline outline(String name) {
    Outline outline = new Outline(new HashMap<>(), new ArrayList<>());
    ClassNode node = nest.find(name);
    if (node != null) {
      fill(outline, node);
    } else {
      type(name).ifPresent(type -> fill(outline, name, type));
    }
    return outline;
  }

  private static void fill(Outline outline, ClassNode node) {
    for (FieldNode field : node.fields) {
      boolean isFinal = (field.access & Opcodes.ACC_FINAL) != 0;
      boolean isVolatile = (field.access & Opcodes.ACC_VOLATILE) != 0;
      add(outline, field.name, new Member(node.name, isFinal, isVolatile, false));
    }
    for (MethodNode method : node.methods) {
      add(outline, method.name + "()", new Member(node.name, false, false, isSpawnable(method)));
    }
    outline.supertypes().add(node.superName);
    outline.supertypes().addAll(node.interfaces);
  }

  private void fill(Outline outline, String name, TypeElement type) {
    for (Element member : type.getEnclosedElements()) {
      boolean isSpawnable =
          member.getAnnotationMirrors().stream()
              .anyMatch(each -> each.getAnnotationType().toString().equals("dev.tine.Spawnable"));
      add(
          outline,
          member.getSimpleName() + (member.getKind().isField() ? "" : "()"),
          new Member(
              name,
              member.getModifiers().contains(Modifier.FINAL),
              member.getModifiers().contains(Modifier.VOLATILE),
              isSpawnable));
    }
    List<TypeMirror> supertypes = new ArrayList<>(type.getInterfaces());
    supertypes.add(0, type.getSuperclass());
    for (TypeMirror supertype : supertypes) {
      if (supertype instanceof DeclaredType declared
          && declared.asElement() instanceof TypeElement element) {
        outline.supertypes().add(elements.getBinaryName(element).toString().replace('.', '/'));
      }
    }
  }

  private static void add(Outline outline, String key, Member member) {
    outline.members().merge(key, member, (one, other) -> one.isSpawnable() ? one : other);
  }

  /** A dollar sign nearly always parts a member class from its outer one, but need not. */
  private Optional<TypeElement> type(String internalName) {
    String dotted = internalName.replace('/', '.');
    return Stream.of(dotted.replace('$', '.'), dotted)
        .filter(name -> !name.startsWith("["))
        .<TypeElement>flatMap(name -> elements.getAllTypeElements(name).stream())
        .findFirst();
  }
}
