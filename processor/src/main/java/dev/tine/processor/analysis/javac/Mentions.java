package dev.tine.processor.analysis.javac;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** The names that a private javac may look up, going by what it has been shown. */
final class Mentions {
  private static final String IDENTIFIER =
      "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
  private static final Pattern NAME = Pattern.compile(IDENTIFIER);
  private static final Pattern SELECTION =
      Pattern.compile("(%1$s)(?=\\s*\\.\\s*(%1$s|\\*)|)".formatted(IDENTIFIER));

  private final Set<String> texts = new HashSet<>();
  private final Set<String> inSources = new HashSet<>();
  private final Map<String, Set<String>> byQualifier = new HashMap<>();

  /** Everything in a text that could be an identifier. */
  static Set<String> namesIn(String text) {
    return NAME.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  void addSource(String text) {
    if (!texts.add(text)) {
      return;
    }
    for (Matcher found = SELECTION.matcher(text); found.find(); ) {
      inSources.add(found.group(1));
      if (found.group(2) != null) {
        after(found.group(1)).add(found.group(2));
      }
    }
  }

  void addClassFile(byte[] bytes) {
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String internalName) {
            addClass(internalName);
            return internalName;
          }
        };
    new ClassReader(bytes)
        .accept(new ClassRemapper(new ClassWriter(0), collector), ClassReader.SKIP_CODE);
  }

  void addClass(String internalName) {
    String[] parts = internalName.split("/", -1);
    if (parts.length > 1) {
      after(parts[parts.length - 2]).add(parts[parts.length - 1]);
    }
  }

  /** Those that may be classes of a package that needs no import. */
  Set<String> unqualified() {
    return inSources;
  }

  /** Those that may be classes of a package that has to be named. */
  Set<String> qualifiedBy(String packageName) {
    Set<String> names = new TreeSet<>(after(packageName));
    if (names.remove("*")) {
      names.addAll(inSources);
    }
    return names;
  }

  boolean importsAllOf(String packageName) {
    return after(packageName).contains("*");
  }

  /** Only the qualifier's last name counts, which errs towards too many. */
  private Set<String> after(String qualifier) {
    String last = qualifier.substring(qualifier.lastIndexOf('.') + 1);
    return byQualifier.computeIfAbsent(last, absent -> new HashSet<>());
  }
}
