package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.library.JdkTypes;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.model.Root;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * Rules out what the JVM's types forbid. A vague path leads to new objects of every class, and
 * without this each would seem to have every field and to be stored in every field.
 */
record Typing(Classes classes, List<Type> parameters) {
  private static final String OBJECT = "java/lang/Object";

  /**
   * Whether an object may have this part. An array's elements may be numbers, which lead nowhere.
   */
  boolean mayLeadOn(Place holder, Link link) {
    if (link.isField()) {
      return mayBe(holder, link.owner()) && !descriptor(holder).startsWith("[");
    } else if (link.isArgument()) {
      return mayBe(holder, link.descriptor());
    } else if (link.equals(Link.ELEMENT) && descriptor(holder).startsWith("[")) {
      return JdkTypes.isMutable(Type.getType(descriptor(holder).substring(1)));
    }
    return !link.isOfLibrary() || supertypes(holder).map(Typing::extendsLibrary).orElse(true);
  }

  /** Whether a link may lead to an object. */
  boolean mayHold(Link link, Place value) {
    return !link.isField() || mayBe(value, Type.getType(link.descriptor()).getInternalName());
  }

  /** Whether an object may be of this class, interface or array type. */
  boolean mayBe(Place object, String type) {
    if (!(object.root() instanceof Root.Fresh fresh) || type.equals(OBJECT)) {
      return true;
    } else if (fresh.type().startsWith("[")) {
      return JdkTypes.isModelled(type);
    }
    return supertypes(object)
        .map(all -> all.contains(type) || (!type.startsWith("[") && hasOtherSupertypes(all, type)))
        .orElse(true);
  }

  /**
   * Those that cannot be read have supertypes of their own, though the JDK's have only the JDK's.
   */
  private boolean hasOtherSupertypes(Set<String> known, String wanted) {
    return known.stream()
        .filter(type -> !type.equals(OBJECT) && classes.find(type).isEmpty())
        .anyMatch(type -> JdkTypes.isModelled(wanted) || !JdkTypes.isModelled(type));
  }

  private static boolean extendsLibrary(Set<String> supertypes) {
    return supertypes.stream().anyMatch(type -> !type.equals(OBJECT) && JdkTypes.isModelled(type));
  }

  /** Empty unless the object's exact class is known. A lambda may have further interfaces. */
  private Optional<Set<String>> supertypes(Place object) {
    return object.root() instanceof Root.Fresh fresh
            && fresh.lambda() == null
            && fresh.isOfExactClass()
        ? Optional.of(classes.supertypes(fresh.type()))
        : Optional.empty();
  }

  /** The declared type of a place, or nothing if it is not known to be an array. */
  private String descriptor(Place place) {
    String type = "";
    if (place.root() instanceof Root.Fresh fresh) {
      type = fresh.type();
    } else if (place.root() instanceof Root.Parameter parameter) {
      type = parameters.get(parameter.position()).getDescriptor();
    }
    for (Link link : place.path()) {
      type =
          link.equals(Link.ELEMENT) && type.startsWith("[") ? type.substring(1) : link.descriptor();
    }
    return type;
  }
}
