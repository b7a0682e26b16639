package dev.tine.processor.analysis.effects.library;

/** The model of one family of library methods. */
interface Family {
  /** Describes the call and returns true, if it belongs to this family. */
  boolean describe(Call call, Model model);
}
