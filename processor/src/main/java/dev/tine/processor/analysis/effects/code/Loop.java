package dev.tine.processor.analysis.effects.code;

/** The instructions from a loop's head to its last jump back, which javac lays out in one run. */
public record Loop(int first, int last) {
  public boolean contains(int index) {
    return first <= index && index <= last;
  }
}
