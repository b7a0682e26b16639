package dev.tine.processor.link;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.DeflaterOutputStream;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassWriter;

/**
 * A class attribute that holds, deflated, the class as javac wrote it. A later build analyses those
 * bytes, so its verdict is the same whether a helper comes as source or as a linked class.
 */
final class OriginalBytes extends Attribute {
  private final byte[] deflated;

  OriginalBytes(byte[] original) throws IOException {
    super("TineOriginal");
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(buffer)) {
      out.write(original);
    }
    deflated = buffer.toByteArray();
  }

  @Override
  protected ByteVector write(
      ClassWriter writer, byte[] code, int codeLength, int maxStack, int maxLocals) {
    return new ByteVector(deflated.length).putByteArray(deflated, 0, deflated.length);
  }
}
