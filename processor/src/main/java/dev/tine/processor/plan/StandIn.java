package dev.tine.processor.plan;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * A declaration that lets generated source use what only the user's class may. It never runs: the
 * linker replaces it with the class called {@code real}.
 *
 * @param label how a reader would name the real class
 * @param constants an enum's constants
 * @param components a record's components
 * @param superOwner for a stand-in of {@code super}, the class whose methods it calls
 */
public record StandIn(
    ClassName name,
    String real,
    String label,
    Role role,
    Form form,
    Set<Modifier> modifiers,
    List<TypeVariableName> typeVariables,
    @Nullable TypeName superclass,
    List<TypeName> interfaces,
    List<String> constants,
    Plan.@Nullable Signature components,
    List<Member> members,
    @Nullable Super superOwner) {

  /** What is out of reach. */
  public enum Role {
    /** The type itself. */
    TYPE,
    /** Some members of a type that can be named. */
    MEMBERS,
    /** The methods that a class reaches through {@code super}. */
    SUPER
  }

  /** The kind of declaration. */
  public enum Form {
    CLASS,
    INTERFACE,
    ENUM,
    RECORD
  }

  /** A direct supertype, by internal name. */
  public record Super(String name, boolean isInterface) {}

  /** Something that a stand-in declares. */
  public sealed interface Member {}

  /** A field, with its initialiser if it needs one. */
  public record Field(Plan.Variable variable, Set<Modifier> modifiers, @Nullable Code value)
      implements Member {}

  /** The field that holds an inner class's enclosing instance. */
  public record Outer(Plan.Variable variable) implements Member {}

  /** A method. */
  public record Method(String name, Plan.Signature signature, Set<Modifier> modifiers)
      implements Member {}

  /** A constructor, with the call to another that javac insists on. */
  public record Constructor(Plan.Signature signature, Code delegation) implements Member {}

  /** A static method that only changes the type of its argument, so the linker drops its calls. */
  public record Conversion(String name, Plan.Signature signature) implements Member {}
}
