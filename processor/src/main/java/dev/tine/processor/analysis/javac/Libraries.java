package dev.tine.processor.analysis.javac;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.lang.model.element.ModuleElement;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/**
 * The packages that a build has only as class files, read from their jars and folders.
 *
 * <p>The user's javac could list them too, but it would load each class, and warn of every
 * annotation that is missing from the class path. A processor is not told that path, so a jar or a
 * folder is found through a class in it that something mentions.
 */
final class Libraries {
  private static final String CLASS = ".class";

  /** Never read. javac refuses to import all of a package in which it sees no class. */
  private static final String STAND_IN = "$StandIn";

  private static final class Contents {
    final Set<String> sought = new HashSet<>();
    final Set<String> classes = new TreeSet<>();
    boolean hasSource;
  }

  private final Resources resources;
  private final Mentions mentions;
  private final Map<String, Contents> packages = new HashMap<>();

  Libraries(Resources resources, Mentions mentions) {
    this.resources = resources;
    this.mentions = mentions;
  }

  /** The names of a package's class files so far, or nothing if javac can find source for it. */
  Optional<List<String>> classesIn(ModuleElement home, String packageName) {
    Contents contents = packages.computeIfAbsent(packageName, absent -> new Contents());
    for (String name : mentions.qualifiedBy(packageName)) {
      if (contents.hasSource || !contents.sought.add(name)) {
        continue;
      }
      contents.hasSource = resources.source(packageName, name).isPresent();
      if (!contents.classes.contains(name)) {
        find(home, packageName, name)
            .ifPresent(file -> {
              contents.classes.add(name);
              contents.classes.addAll(classesBeside(file.toUri(), packageName));
            });
      }
    }
    if (contents.hasSource) {
      return Optional.empty();
    }
    boolean needsStandIn = contents.classes.isEmpty() && mentions.importsAllOf(packageName);
    return Optional.of(needsStandIn ? List.of(STAND_IN) : List.copyOf(contents.classes));
  }

  /** A class file on the class path, on the module path or in an earlier build's output. */
  Optional<FileObject> find(ModuleElement home, String packageName, String name) {
    String file = name + CLASS;
    if (home.isUnnamed()) {
      return resources.find(StandardLocation.CLASS_PATH, packageName, file);
    }
    String inModule = home.getQualifiedName() + "/" + packageName;
    return resources
        .find(StandardLocation.PATCH_MODULE_PATH, inModule, file)
        .or(() -> resources.find(StandardLocation.MODULE_PATH, inModule, file))
        .or(() -> resources.find(StandardLocation.CLASS_OUTPUT, packageName, file));
  }

  private static List<String> classesBeside(URI file, String packageName) {
    List<String> files =
        switch (file.getScheme()) {
          case "file" -> inFolder(new File(file).getParentFile());
          case "jar" -> inJar(file, packageName.replace('.', '/') + "/");
          default -> List.of();
        };
    return files.stream()
        .filter(name -> name.endsWith(CLASS) && !name.contains("/") && !name.contains("-"))
        .map(name -> name.substring(0, name.length() - CLASS.length()))
        .toList();
  }

  private static List<String> inFolder(File folder) {
    return List.of(Objects.requireNonNull(folder.list()));
  }

  private static List<String> inJar(URI file, String folder) {
    String entry = file.getRawSchemeSpecificPart();
    Path jar = Path.of(URI.create(entry.substring(0, entry.lastIndexOf("!/"))));
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.startsWith(folder))
          .map(name -> name.substring(folder.length()))
          .toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
