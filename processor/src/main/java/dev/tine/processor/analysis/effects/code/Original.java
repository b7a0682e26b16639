package dev.tine.processor.analysis.effects.code;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.InflaterInputStream;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.tree.ClassNode;

/** The attribute in which the linker keeps a class as javac wrote it, deflated. */
final class Original extends Attribute {
  private final byte[] deflated;

  private Original(byte[] deflated) {
    super("TineOriginal");
    this.deflated = deflated;
  }

  /** Parses a class file, undoing the linker's work so that every build reaches one verdict. */
  static ClassNode parse(byte[] bytes) throws IOException {
    ClassNode node = new ClassNode();
    Attribute[] prototypes = {new Original(new byte[0])};
    new ClassReader(bytes).accept(node, prototypes, ClassReader.SKIP_FRAMES);
    for (Attribute attribute : node.attrs == null ? List.<Attribute>of() : node.attrs) {
      if (attribute instanceof Original original) {
        try (var in = new InflaterInputStream(new ByteArrayInputStream(original.deflated))) {
          return parse(in.readAllBytes());
        }
      }
    }
    return node;
  }

  @Override
  protected Attribute read(
      ClassReader reader, int offset, int length, char[] text, int codeOffset, Label[] labels) {
    return new Original(reader.readBytes(offset, length));
  }
}
