package dev.tine.processor.check.order;

/** How an earlier strand of the serial run stands to the current one in a parallel run. */
public enum Relation {
  /** It always ends first. */
  BEFORE,

  /** It may overlap the current strand, and every later one that the current strand may overlap. */
  SIBLING,

  /** It may overlap the current strand, but a later one could come after it and not after this. */
  LOOSE
}
