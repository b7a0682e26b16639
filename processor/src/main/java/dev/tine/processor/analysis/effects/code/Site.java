package dev.tine.processor.analysis.effects.code;

/** One operand of one instruction. */
public record Site(Method method, int index, int position) {
  public Body body() {
    return method.body().orElseThrow();
  }

  public Operand value() {
    return body().input(index, position);
  }
}
