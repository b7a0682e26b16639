package dev.tine.processor.analysis.javac;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.util.Elements;

/** The JDK's modules that the user's build sees. A private javac reads them for itself. */
final class Jdk {
  private final Map<String, ModuleDescriptor> modules = new TreeMap<>();

  Jdk(Elements elements) {
    ModuleFinder system = ModuleFinder.ofSystem();
    for (ModuleElement module : elements.getAllModuleElements()) {
      String name = module.getQualifiedName().toString();
      system.find(name).ifPresent(found -> modules.put(name, found.descriptor()));
    }
  }

  boolean has(ModuleElement module) {
    return modules.containsKey(module.getQualifiedName().toString());
  }

  /**
   * A processor is not told of {@code --add-modules} and {@code --add-exports}, so they are worked
   * out from their effects. The user's own javac refuses an import that was not allowed.
   */
  List<String> options(Set<String> importedPackages) {
    String all = String.join(",", modules.keySet());
    List<String> options = new ArrayList<>(List.of("--limit-modules", all, "--add-modules", all));
    for (ModuleDescriptor module : modules.values()) {
      for (String name : importedPackages) {
        if (module.packages().contains(name) && !exports(module, name)) {
          options.add("--add-exports=" + module.name() + "/" + name + "=ALL-UNNAMED");
        }
      }
    }
    return options;
  }

  private static boolean exports(ModuleDescriptor module, String packageName) {
    return module.exports().stream()
        .anyMatch(export -> !export.isQualified() && export.source().equals(packageName));
  }
}
