package dev.tine.processor.analysis.javac;

import dev.tine.processor.analysis.effects.ClassSource;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The bytecode of any class in the user's build. Those in source are compiled when first read. */
public final class CompiledClasses implements ClassSource {
  private final UserBuild build;
  private final PrivateJavac javac;
  private final Map<String, Subtypes> subtypes = new HashMap<>();
  private final Map<String, byte[]> compiled = new HashMap<>();
  private final Set<String> compiledPaths = new HashSet<>();
  private final Map<String, String> errorsByPath = new HashMap<>();

  /** Starts with {@code first} in one run, in place of the build's own text of those files. */
  public CompiledClasses(UserBuild build, PrivateJavac javac, Collection<Source> first) {
    this.build = build;
    this.javac = javac;
    if (!first.isEmpty()) {
      compile(first);
    }
  }

  /**
   * {@inheritDoc}
   *
   * @throws Unresolved if the class is in a source file that does not compile yet
   */
  @Override
  public Optional<byte[]> read(String internalName) {
    if (!compiled.containsKey(internalName)) {
      Optional<Source> source = build.topLevelOf(internalName).flatMap(build::sourceOf);
      if (source.isEmpty()) {
        return build.classFile(internalName);
      }
      String path = source.get().path();
      if (!compiledPaths.contains(path) && !errorsByPath.containsKey(path)) {
        compile(List.of(source.get()));
      }
      if (errorsByPath.containsKey(path)) {
        throw new Unresolved(errorsByPath.get(path));
      }
    }
    return Optional.ofNullable(compiled.get(internalName));
  }

  @Override
  public List<String> subtypesBeside(String neighbour, String type) {
    return subtypes.computeIfAbsent(UserBuild.packageOf(neighbour), this::subtypesIn).of(type);
  }

  private Subtypes subtypesIn(String packageName) {
    return build.library(packageName).isPresent()
        ? javac.subtypesIn(packageName)
        : build.subtypesIn(packageName);
  }

  private void compile(Collection<Source> sources) {
    PrivateJavac.Output output = javac.compile(sources);
    if (output.errors().isEmpty()) {
      compiled.putAll(output.classes());
      sources.forEach(source -> compiledPaths.add(source.path()));
    } else if (sources.size() > 1) {
      sources.forEach(source -> compile(List.of(source)));
    } else {
      errorsByPath.put(sources.iterator().next().path(), Unit.describe(output.errors().get(0)));
    }
  }
}
