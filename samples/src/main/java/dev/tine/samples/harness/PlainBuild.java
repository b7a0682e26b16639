package dev.tine.samples.harness;

import dev.tine.samples.workloads.Catalog;
import java.io.IOException;
import java.io.InputStream;

/**
 * Loads the samples as plain Java. The build compiles their source a second time, with {@code
 * -proc:none}, into the resource folder {@code plain/}.
 */
public final class PlainBuild extends ClassLoader {
  private static final PlainBuild LOADER = new PlainBuild();

  private PlainBuild() {
    super("plain", PlainBuild.class.getClassLoader());
  }

  /** Makes a workload whose classes the processor never saw. */
  public static Workload create(Catalog entry, long size) {
    try {
      Object twin = LOADER.loadClass(Catalog.class.getName()).getField(entry.name()).get(null);
      return (Workload) twin.getClass().getMethod("create", long.class).invoke(twin, size);
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException("Cannot make the plain build's " + entry, failure);
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try (InputStream file = getResourceAsStream("plain/" + name.replace('.', '/') + ".class")) {
      if (file == null) {
        return super.loadClass(name, resolve);
      }
      byte[] bytes = file.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException failure) {
      throw new ClassNotFoundException(name, failure);
    }
  }
}
