// io: the leaves print
class Prints {
  @Spawnable static int f(int n) {
    if (n < 2) System.out.println(n); // here
    return n < 2 ? n : f(n - 1) + f(n - 2);
  }
}

// io: the calls write to one writer
class Writes {
  @Spawnable static void f(int n, Writer out) throws IOException {
    out.write(n); // here
    for (int i = 0; i < n; i++) f(i, out);
  }
}

// shared-change: the calls append to one Appendable
class Appends {
  @Spawnable static void f(int n, Appendable out) throws IOException {
    out.append('x'); // here
    for (int i = 0; i < n; i++) f(i, out);
  }
}

// io: the calls read from one stream
class Reads {
  @Spawnable static int f(int n, DataInput in) throws IOException { return n == 0 ? in.readInt() : f(n - 1, in) - f(n - 1, in); } // here
}

// io: each call gets a new wrapper around one stream
class Wraps {
  @Spawnable static void f(int n, OutputStream out) throws IOException {
    new DataOutputStream(out).writeInt(n); // here
    if (n > 0) { f(n - 1, new BufferedOutputStream(out)); f(n / 2, new BufferedOutputStream(out)); }
  }
}

// io: the calls log
class Logs {
  static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger("x");
  @Spawnable static int f(int n) {
    LOG.fine("at " + n); // here
    return n < 2 ? n : f(n - 1) + f(n - 2);
  }
}

// io: a handler prints a stack trace
class Traces {
  @Spawnable static int f(int n) {
    if (n > 1) return f(n - 1) + f(n - 2);
    try { return 1 / n; } catch (ArithmeticException e) { e.printStackTrace(); return 0; } // here
  }
}

// io: the calls delete files
class Deletes {
  @Spawnable static void f(File file) {
    if (file.isDirectory()) for (File child : file.listFiles()) f(child);
    file.delete(); // here
  }
}

// io: a method reference prints
class PrintsByReference {
  @Spawnable static void f(int n, List<String> lines) {
    lines.forEach(System.out::println); // here
    for (int i = 0; i < n; i++) f(i, lines);
  }
}

// serial: printing between the calls ends the group
class Hanoi {
  @Spawnable static void f(int n, int from, int to) {
    if (n == 0) return;
    f(n - 1, from, 3 - from - to);
    System.out.println(from + " " + to);
    f(n - 1, 3 - from - to, to);
  }
}

// parallel: the calls only look at names and sizes
class DirectorySize {
  @Spawnable static long f(File file) {
    if (!file.isDirectory()) return file.length();
    long total = 0;
    for (File child : file.listFiles()) total += f(child);
    return total;
  }
}

// parallel: each call lists its own directory
class PathSize {
  @Spawnable static long f(Path path) throws IOException {
    if (!Files.isDirectory(path)) return Files.size(path);
    long total = 0;
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
      for (Path child : entries) total += f(child);
    }
    return total;
  }
}

// parallel: each call writes to memory of its own
class OwnStream {
  @Spawnable static byte[] f(int n) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      if (n < 2) out.writeInt(n);
      else { out.write(f(n - 1)); out.write(f(n - 2)); }
    }
    return bytes.toByteArray();
  }
}

// parallel: throwing is no output
class Throws {
  @Spawnable static int f(int n, List<String> context) throws IOException {
    if (n < 0) throw new UncheckedIOException(new FileNotFoundException(String.format("%d in %s", n, context)));
    assert n < 99 : context;
    return n < 2 ? n : f(n - 1, context) + f(n - 2, context);
  }
}

// io: a formatter writes to the one builder
class Formats {
  @Spawnable static void f(int n, StringBuilder out) {
    if (n < 2) { new Formatter(out).format("%d", n); return; }
    f(n - 1, out);
    f(n - 2, out);
  }
}

// io: the leaves store settings in the one stream
class Stores {
  @Spawnable static void f(int n, OutputStream out) throws IOException {
    if (n < 2) { new Properties().store(out, ""); return; }
    f(n - 1, out);
    f(n - 2, out);
  }
}

// io: the leaves dump the stack
class Dumps {
  @Spawnable static void f(int n) { if (n < 2) Thread.dumpStack(); else { f(n - 1); f(n - 2); } }
}
